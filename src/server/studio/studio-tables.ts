export const STUDIO_TABLES = '';
