type Format = (value: number) => string;

export const count: Format = new Intl.NumberFormat('en').format;
export const percent: Format = new Intl.NumberFormat('en', { style: 'percent' }).format;
export const dollars: Format = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' }).format;
