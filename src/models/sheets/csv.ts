import { isUtf8 } from 'node:buffer';
import Papa from 'papaparse';
import { makeInert } from './inert.ts';
import { type Grid, SHEET_LIMITS, sheetError, TOO_MANY_CELLS } from './sheet.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** A title and some notes may stand above the header. */
const ROWS_SEARCHED = 50;

/** Without the byte order mark, Excel would read Korean in the computer's own code page. */
export function writeCsv(rows: string[][]): Uint8Array {
  return Buffer.from(`\ufeff${Papa.unparse(rows.map((row) => row.map(makeInert)))}\r\n`);
}

/** The separator is the one that yields a header. */
export function readCsv(bytes: Uint8Array, name: string, isHeader: (row: string[]) => boolean): Grid {
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw sheetError(name, 1, {
      en: 'the file is neither .xlsx nor UTF-8 text; in Excel, save it as "Excel Workbook" or "CSV UTF-8"',
      ko: '.xlsx 파일도 UTF-8 글도 아닙니다. Excel에서 "Excel 통합 문서"나 "CSV UTF-8"로 저장해 주세요',
    });
  }
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  const parse = (delimiter: string, preview: number): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const separator = SEPARATORS.find((each) => parse(each, ROWS_SEARCHED).data.some(isHeader));
  if (!separator) return [];
  const { data, errors } = parse(separator, SHEET_LIMITS.rows + 1);
  if (data.length > SHEET_LIMITS.rows || data.some((row) => row.length > SHEET_LIMITS.columns)) {
    throw sheetError(name, 1, TOO_MANY_CELLS);
  }
  if (errors[0]) {
    throw sheetError(name, (errors[0].row ?? 0) + 1, {
      en: 'a cell has a quotation mark that is not closed or not doubled',
      ko: '닫히지 않았거나 두 번 겹쳐 쓰지 않은 따옴표가 있는 칸이 있습니다',
    });
  }
  return data;
}
