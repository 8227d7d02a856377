export const SPENDING_TABLES = '';
