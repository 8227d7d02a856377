import { type Fault, InputError, problemAt } from '../../content/problem.ts';

export const SHEET_FORMATS = ['xlsx', 'csv'] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

/** Each is many times what the shipped facts need. */
export const SHEET_LIMITS = {
  bytes: 20_000_000,
  unpackedBytes: 60_000_000,
  parts: 500,
  rows: 20_000,
  columns: 200,
} as const;

/** A spreadsheet program may have turned what was typed into a date. All else arrives as text. */
export type Cell = string | Date;

/** Rows count from the top of the sheet, empty ones included. */
export type Grid = Cell[][];

export function sheetError(name: string, row: number, fault: Fault): InputError {
  return new InputError([problemAt(name, row, fault)]);
}

export const TOO_MANY_CELLS: Fault = {
  en: `the sheet is over the limit of ${SHEET_LIMITS.rows} rows or ${SHEET_LIMITS.columns} columns`,
  ko: `시트가 한도인 ${SHEET_LIMITS.rows}행 또는 ${SHEET_LIMITS.columns}열을 넘습니다`,
};

export const TOO_LARGE: Fault = {
  en: `the file is over the limit of ${SHEET_LIMITS.bytes / 1e6} MB`,
  ko: `파일이 한도인 ${SHEET_LIMITS.bytes / 1e6}MB를 넘습니다`,
};
