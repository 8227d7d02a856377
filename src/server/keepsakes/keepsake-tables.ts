export const KEEPSAKE_TABLES = '';
