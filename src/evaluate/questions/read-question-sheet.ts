import { InputError, type Problem } from '../../content/problem.ts';
import type { Question } from '../../content/schema/evaluation.ts';
import { nearest } from '../../content/suggest.ts';
import { fileError } from '../../models/file-error.ts';
import { foldHeading } from '../../models/sheets/fold-heading.ts';
import { readGrids } from '../../models/sheets/read-grids.ts';
import type { Cell, Grid } from '../../models/sheets/sheet.ts';
import { parseQuestion } from './parse-question.ts';

type Column = keyof Question;

/** The headings that each column goes by, with case, spaces and marks left out. */
const HEADINGS: Record<Column, string[]> = {
  ask: ['ask', 'question', 'questions', 'text', '질문'],
  answer: ['answer', 'expected', 'expectedanswer', '답', '정답', '답변', '기대답', '기대답변', '예상답변'],
  says: ['says', 'mustsay', 'keywords', '핵심어', '필수어'],
  neverSays: ['neversays', 'mustnotsay', '금지어'],
  fact: ['fact', 'facts', 'factid', '사실'],
  move: ['move', '의도'],
  child: ['child', '어린이'],
};
const COLUMNS = Object.keys(HEADINGS) as Column[];
/** Columns that people keep for themselves. Any other that is not known may be a misspelt expectation. */
const IGNORED =
  /^(|no|id|number|notes?|remarks?|comments?|category|topic|lang|language|번호|연번|비고|메모|분류|주제|언어)$/;
const LISTS: Column[] = ['says', 'neverSays', 'fact', 'move'];
const KOREAN_SWITCHES: Record<string, string> = { 예: 'yes', 네: 'yes', 아니요: 'no', 아니오: 'no' };

function columnOf(heading: Cell): Column | undefined {
  return COLUMNS.find((column) => HEADINGS[column].includes(foldHeading(heading)));
}

function isHeader(row: Cell[]): boolean {
  return row.some((cell) => columnOf(cell) === 'ask');
}

/** A title may be the word "Questions" too, so a header with more columns is preferred. */
function isFullHeader(row: Cell[]): boolean {
  return isHeader(row) && row.filter((cell) => foldHeading(cell) !== '').length > 1;
}

/** A question a row, from every sheet that has a column of questions. Throws an `InputError`. */
export async function readQuestionSheet(bytes: Uint8Array, path: string): Promise<Question[]> {
  const full = await readGrids(bytes, path, isFullHeader);
  const grids = full.some((grid) => grid.some(isHeader)) ? full : await readGrids(bytes, path, isHeader);
  const tables = grids.filter((grid) => grid.some(isHeader));
  if (tables.length === 0) {
    throw fileError(path, 'no column is headed "question" or "질문"');
  }
  const problems: Problem[] = [];
  const questions = tables.flatMap((grid) =>
    questionsIn(grid, (line, cause) => problems.push({ path, line, cause })),
  );
  if (problems.length > 0) throw new InputError(problems);
  return questions;
}

function questionsIn(grid: Grid, refuse: (line: number, cause: string) => void): Question[] {
  const top = grid.findIndex(grid.some(isFullHeader) ? isFullHeader : isHeader);
  const header = grid[top] ?? [];
  const columns = header.map(columnOf);
  for (const [place, heading] of header.entries()) {
    const column = columns[place];
    if (column && columns.indexOf(column) < place) refuse(top + 1, `two columns mean "${column}"; keep one`);
    if (column || IGNORED.test(foldHeading(heading))) continue;
    const meant = nearest(foldHeading(heading), Object.values(HEADINGS).flat());
    refuse(top + 1, `the column "${heading}" is not known; head it "${meant ?? 'note'}"`);
  }

  return grid.flatMap((row, index) => {
    if (index <= top || isHeader(row)) return [];
    const written: Record<string, unknown> = {};
    for (const [place, cell] of row.entries()) {
      const column = columns[place];
      const text = String(cell).trim().normalize('NFC');
      if (text === '') continue;
      if (String(header[place] ?? '').trim() === '') {
        refuse(
          index + 1,
          'the row has a cell under no heading; in CSV, text with a separator in it needs quotes',
        );
      } else if (column && typeof cell !== 'string') {
        refuse(index + 1, `${column} was turned into a date; format the cell as text, and type it again`);
      } else if (column) {
        written[column] = cellValue(column, text);
      }
    }
    if (Object.keys(written).length === 0) return [];
    const parsed = parseQuestion(written);
    if ('ask' in parsed) return parsed;
    refuse(index + 1, parsed.fault);
    return [];
  });
}

function cellValue(column: Column, text: string): string | string[] {
  if (LISTS.includes(column)) return text.split(/[,;|\n]/).filter((item) => item.trim() !== '');
  return column === 'child' && Object.hasOwn(KOREAN_SWITCHES, text) ? (KOREAN_SWITCHES[text] ?? text) : text;
}
