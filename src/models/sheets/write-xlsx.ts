import writeWorkbook, { type CellObject } from 'write-excel-file/node';
import { makeInert } from './inert.ts';

export interface Table {
  title: string;
  /** In characters, for each column. */
  widths: number[];
  /** The first is the header. */
  rows: string[][];
}

/** The text format stops Excel from turning `0123` into a number, or `=` into a formula, when a cell is edited. */
const TEXT: CellObject = { type: String, format: '@', wrap: true, alignVertical: 'top' };
const HEADER: CellObject = { ...TEXT, fontWeight: 'bold', backgroundColor: '#F1E9D8' };
/** Empty rows in that format, for new facts. */
const SPARE_ROWS = 50;

export function writeXlsx(tables: Table[]): Promise<Uint8Array> {
  const sheets = tables.map(({ title, widths, rows }) => ({
    sheet: title,
    columns: widths.map((width) => ({ width })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
    data: [...rows, ...Array.from({ length: SPARE_ROWS }, () => widths.map(() => ''))].map((row, index) =>
      row.map((text) => ({ ...(index === 0 ? HEADER : TEXT), value: asStored(text) })),
    ),
  }));
  return writeWorkbook(sheets).toBuffer();
}

/** A cell of text is inert as it is. Only an apostrophe of its own must not be taken for one of ours. */
function asStored(text: string): string {
  // A workbook spells characters as `_x0041_`, and so must escape text that looks like one.
  return (text.startsWith("'") ? makeInert(text) : text).replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_');
}
