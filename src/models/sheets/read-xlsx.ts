import { strFromU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { type Fault, InputError } from '../../content/problem.ts';
import { type Cell, type Grid, SHEET_LIMITS, sheetError, TOO_MANY_CELLS } from './sheet.ts';

/** What a spreadsheet program shows of a number. Further digits are noise. */
const SIGNIFICANT_DIGITS = 15;
const LETTERS = 26;

const UNPACKS_TOO_FAR: Fault = {
  en: `the workbook unpacks to over the limit of ${SHEET_LIMITS.unpackedBytes / 1e6} MB or ${SHEET_LIMITS.parts} parts`,
  ko: `통합 문서를 풀면 한도인 ${SHEET_LIMITS.unpackedBytes / 1e6}MB 또는 ${SHEET_LIMITS.parts}개 항목을 넘습니다`,
};
const DAMAGED: Fault = {
  en: 'the file is damaged, or is not an .xlsx workbook; save it again as "Excel Workbook"',
  ko: '파일이 손상되었거나 .xlsx 통합 문서가 아닙니다. "Excel 통합 문서"로 다시 저장해 주세요',
};

export function isZip(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, 4), true) === 'PK\x03\x04';
}

/** One grid for each sheet of the workbook. */
export async function readXlsx(bytes: Uint8Array, name: string): Promise<Grid[]> {
  try {
    const parts = unpack(bytes, name);
    checkCells(Object.values(parts), name);
    // The reader gets only what was measured, whatever the archive says of its own sizes.
    const sheets = await readWorkbook(Buffer.from(zipSync(parts, { level: 0 })), { trim: false });
    return sheets.map(({ data }) => data.map((row) => row.map(toCell)));
  } catch (error) {
    throw error instanceof InputError ? error : sheetError(name, 1, DAMAGED);
  }
}

function unpack(bytes: Uint8Array, name: string): Record<string, Uint8Array> {
  let [parts, unpackedBytes] = [0, 0];
  return unzipSync(bytes, {
    filter: (part) => {
      const isRead = /\.(xml|rels)$/.test(part.name);
      if (isRead) unpackedBytes += Math.max(part.size, part.originalSize);
      if (++parts > SHEET_LIMITS.parts || unpackedBytes > SHEET_LIMITS.unpackedBytes) {
        throw sheetError(name, 1, UNPACKS_TOO_FAR);
      }
      return isRead;
    },
  });
}

/** The reader would fill in every cell up to the furthest, and would take a failed formula for an empty cell. */
function checkCells(parts: Uint8Array[], name: string): void {
  let cells = 0;
  for (const xml of parts.map((part) => strFromU8(part)).filter((part) => part.includes('sheetData'))) {
    let [rows, columns] = [0, 0];
    for (const [, tag = ''] of xml.matchAll(/<(?:\w+:)?(?:c|row)(\s[^<>]*)>/g)) {
      const [, letters = '', digits = '0'] = /\sr\s*=\s*["']([A-Z]*)(\d+)["']/.exec(tag) ?? [];
      rows = Math.max(rows, Number(digits));
      // A cell with a colour and nothing in it costs nothing.
      if (!tag.endsWith('/')) columns = Math.max(columns, columnNumber(letters));
      if (!/\st\s*=\s*["']e["']/.test(tag)) continue;
      throw sheetError(name, Number(digits), {
        en: `cell ${letters}${digits} holds a formula's error; begin text that starts with = + or - with an apostrophe`,
        ko: `${letters}${digits} 칸에 수식 오류가 있습니다. =, +, -로 시작하는 글은 앞에 작은따옴표를 붙여 주세요`,
      });
    }
    cells += rows * Math.max(1, columns);
    const isOver = rows > SHEET_LIMITS.rows || columns > SHEET_LIMITS.columns;
    if (isOver || cells > SHEET_LIMITS.rows * SHEET_LIMITS.columns) throw sheetError(name, 1, TOO_MANY_CELLS);
  }
}

function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * LETTERS + Number.parseInt(letter, 36) - 9, 0);
}

function toCell(value: unknown): Cell {
  if (value instanceof Date) return value;
  return String(typeof value === 'number' ? Number(value.toPrecision(SIGNIFICANT_DIGITS)) : (value ?? ''));
}
