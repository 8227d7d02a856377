import { readCsv } from './csv.ts';
import { isZip, readXlsx } from './read-xlsx.ts';
import { type Grid, SHEET_LIMITS, sheetError, TOO_LARGE } from './sheet.ts';

/**
 * Each sheet of a workbook, or the one of a CSV file, told apart by their bytes. `isHeader` settles the
 * separator of a CSV file, which gives no rows if it has no header. Throws an `InputError`.
 */
export async function readGrids(
  bytes: Uint8Array,
  name: string,
  isHeader: (row: string[]) => boolean,
): Promise<Grid[]> {
  if (bytes.length > SHEET_LIMITS.bytes) throw sheetError(name, 1, TOO_LARGE);
  return isZip(bytes) ? readXlsx(bytes, name) : [readCsv(bytes, name, isHeader)];
}
