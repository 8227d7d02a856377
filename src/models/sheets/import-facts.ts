import type { Holdings } from '../../content/checks/check-holdings.ts';
import { setValue } from '../../content/edit/edit-yaml.ts';
import { EditError } from '../../content/edit/source.ts';
import { InputError, type Problem, problemAt, sortProblems } from '../../content/problem.ts';
import { reviewContent } from '../../evaluate/review/review-content.ts';
import { addSources, SOURCE_COLUMNS } from './add-sources.ts';
import { applyRow } from './apply-row.ts';
import { type Column, cellOf, factColumns } from './fact-columns.ts';
import { type FactFile, idOf, openFactFiles } from './fact-files.ts';
import { readGrids } from './read-grids.ts';
import { Findings, isHeader, type Row, readTable } from './read-table.ts';
import { type Grid, sheetError } from './sheet.ts';
import { SHEET_FAULTS } from './words.ts';

export interface SheetChange {
  id: string;
  /** Empty for a new fact, and `source` for a new source. */
  column: string;
  before: string;
  after: string;
}

export interface SheetImport {
  /** The new text of each file that differs. Empty if there is any problem. */
  changed: Map<string, string>;
  changes: SheetChange[];
  /** By the sheet's name and row, where a row is at fault. */
  problems: Problem[];
  /** What was passed over, and why. */
  notes: Problem[];
}

/** Works out what a sheet would change, and writes nothing. xlsx and CSV are told apart by their bytes. */
export async function importFacts(
  texts: ReadonlyMap<string, string>,
  persona: string | undefined,
  bytes: Uint8Array,
  name: string,
  holdings?: Holdings,
): Promise<SheetImport> {
  const findings = new Findings(name);
  try {
    const { pack, files, warnings } = openFactFiles(texts, persona, holdings);
    const columns = factColumns(pack.persona.languages);
    const names = ['id', 'topic', ...columns.map((column) => column.name), 'stamp'];
    const grids = await readGrids(bytes, name, (row) => isHeader(row, names));
    const holding = (wanted: string[]): Grid[] =>
      grids.filter((grid) => grid.some((row) => isHeader(row, wanted)));
    const [grid, second] = holding(names);
    if (!grid || second) throw sheetError(name, 1, grid ? SHEET_FAULTS.twoSheets : SHEET_FAULTS.noHeader);

    const { changes, rowsById, edited } = applyRows(
      readTable(grid, names, findings),
      files,
      columns,
      findings,
    );
    const sourceRows = holding(SOURCE_COLUMNS).flatMap((each) => readTable(each, SOURCE_COLUMNS, findings));
    const sources = addSources(texts, pack, sourceRows, findings);
    const changed = new Map([
      ...[...edited].map(
        ({ path, facts }) => [path, setValue(texts.get(path) ?? '', ['facts'], facts)] as const,
      ),
      ...sources.changed,
    ]);

    const after = reviewContent(new Map([...texts, ...changed]), { persona, holdings });
    const known = new Set(warnings.map(({ path, cause }) => path + cause));
    const fresh = [
      ...after.problems,
      ...after.warnings.filter(({ path, cause }) => !known.has(path + cause)),
    ];
    const problems = [
      ...findings.problems,
      ...fresh.map((each) => onItsRow(each, files, rowsById, columns, name)),
    ];
    if (problems.length > 0) throw new InputError(problems);
    return {
      changed,
      changes: [...sources.changes, ...changes],
      problems,
      notes: sortProblems(findings.notes),
    };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof EditError)) throw error;
    const problems = error instanceof InputError ? error.problems : [problemAt(name, 1, error.fault)];
    return { changed: new Map(), changes: [], problems, notes: findings.notes };
  }
}

/** Changes the facts of `files` in place. A new fact goes at the end of its topic. */
function applyRows(
  rows: Row[],
  files: FactFile[],
  columns: Column[],
  findings: Findings,
): { changes: SheetChange[]; rowsById: Map<string, number>; edited: Set<FactFile> } {
  const places = new Map(
    files.flatMap((file) => file.facts.map((fact, index) => [idOf(fact), { file, index }])),
  );
  const changes: SheetChange[] = [];
  const rowsById = new Map<string, number>();
  const edited = new Set<FactFile>();
  for (const row of rows) {
    const [id, topic] = [idOf(row.cells.get('id')), idOf(row.cells.get('topic'))];
    const [place, earlier] = [places.get(id), rowsById.get(id)];
    const file = place?.file ?? files.find((each) => each.topic === topic);
    rowsById.set(id, earlier ?? row.number);
    if (id === '') findings.refuse(row.number, SHEET_FAULTS.noId);
    else if (earlier) findings.refuse(row.number, SHEET_FAULTS.repeatedId(id, earlier));
    else if (!file)
      findings.refuse(
        row.number,
        SHEET_FAULTS.unknownTopic(
          id,
          files.map((each) => each.topic),
        ),
      );
    else if (topic !== '' && topic !== file.topic)
      findings.refuse(row.number, SHEET_FAULTS.movedTopic(file.topic));
    else {
      // A new row is often a copy of another, stamp and all.
      if (!place) row.cells.delete('stamp');
      const index = place?.index ?? file.facts.length;
      const old = file.facts[index] ?? { id };
      const fact = applyRow(old, row, columns, findings);
      const differences = columns
        .map((column) => ({
          id,
          column: column.name,
          before: cellOf(column, old),
          after: cellOf(column, fact),
        }))
        .filter(({ before, after }) => before !== after);
      if (place && differences.length === 0) continue;
      changes.push(
        ...(place ? differences : [{ id, column: '', before: '', after: differences[0]?.after ?? '' }]),
      );
      file.facts[index] = fact;
      edited.add(file);
    }
  }
  return { changes, rowsById, edited };
}

/** Whoever edits a sheet knows its rows and columns, and not the files. */
function onItsRow(
  problem: Problem,
  files: FactFile[],
  rowsById: Map<string, number>,
  columns: Column[],
  name: string,
): Problem {
  const { path, keys = [], cause, korean = cause } = problem;
  const [group, index, ...within] = keys;
  const id = idOf(files.find((file) => file.path === path)?.facts[Number(index)]);
  const row = group === 'facts' ? rowsById.get(id) : undefined;
  if (row === undefined) return problem;
  const column = columns.find((each) => each.keys.every((key, depth) => within[depth] === key));
  const subject = [id, column?.name ?? within.join('.').replace('.adult', '')].filter(Boolean).join(': ');
  const [en = '', ko = ''] = [cause, korean].map((text) => text.replace(keys.join('.'), () => subject));
  return problemAt(name, row, { en, ko });
}
