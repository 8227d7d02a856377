import { type Fault, type Problem, problemAt } from '../../content/problem.ts';
import { nearest, withSuggestion } from '../../content/suggest.ts';
import { DATE_COLUMN } from './fact-columns.ts';
import { foldHeading } from './fold-heading.ts';
import { restore } from './inert.ts';
import type { Cell, Grid } from './sheet.ts';
import { SHEET_FAULTS } from './words.ts';

export interface Row {
  /** As a spreadsheet program shows it. */
  number: number;
  /** By column. A column that the sheet lacks is not here, and an empty cell is. */
  cells: Map<string, string>;
}

/** What is found in one file, by row. */
export class Findings {
  readonly problems: Problem[] = [];
  readonly notes: Problem[] = [];
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  refuse(row: number, fault: Fault): void {
    this.problems.push(problemAt(this.#name, row, fault));
  }

  note(row: number, fault: Fault): void {
    this.notes.push(problemAt(this.#name, row, fault));
  }
}

/** A header has the first of the names, and at least one more. */
export function isHeader(row: Cell[], [key = '', ...others]: string[]): boolean {
  const headings = row.map(foldHeading);
  return headings.includes(foldHeading(key)) && others.some((name) => headings.includes(foldHeading(name)));
}

/** The rows under the header, leaving out the empty ones. Whatever stands above the header is a title. */
export function readTable(grid: Grid, names: string[], findings: Findings): Row[] {
  const top = grid.findIndex((row) => isHeader(row, names));
  const header = grid[top] ?? [];
  const columns = columnsOf(header, top + 1, names, findings);
  return grid.flatMap((row, index) => {
    if (index <= top || row.every(isBlank) || isHeader(row, names)) return [];
    const number = index + 1;
    const cells = new Map<string, string>();
    if (row.some((cell, place) => !isBlank(cell) && isBlank(header[place] ?? ''))) {
      findings.refuse(number, SHEET_FAULTS.headless);
    }
    for (const [place, cell] of row.entries()) {
      const column = columns[place];
      if (column === undefined) continue;
      if (typeof cell === 'string') cells.set(column, restore(cell.trim()));
      else if (column === DATE_COLUMN) cells.set(column, cell.toISOString());
      else findings.refuse(number, SHEET_FAULTS.becameDate(column));
    }
    return { number, cells };
  });
}

function isBlank(cell: Cell): boolean {
  return String(cell).trim() === '';
}

/** A reader may add columns of their own, but edits under a misspelt heading must not be lost. */
function columnsOf(header: Cell[], row: number, names: string[], findings: Findings): (string | undefined)[] {
  const columns = header.map((heading) => names.find((name) => foldHeading(name) === foldHeading(heading)));
  const absent = names.filter((name) => !columns.includes(name));
  for (const [place, column] of columns.entries()) {
    const heading = String(header[place]).trim();
    if (column !== undefined) {
      if (columns.indexOf(column) < place) findings.refuse(row, SHEET_FAULTS.repeatedColumn(column));
    } else if (heading !== '') {
      const meant = nearest(heading, absent);
      if (meant) findings.refuse(row, withSuggestion(SHEET_FAULTS.unknownColumn(heading), meant));
      else findings.note(row, SHEET_FAULTS.unknownColumn(heading));
    }
  }
  return columns;
}
