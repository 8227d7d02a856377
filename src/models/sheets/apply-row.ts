import { isYamlMap, type YamlMap, type YamlValue } from '../../content/edit/yaml-value.ts';
import { factSchema } from '../../content/schema/fact.ts';
import { type Column, cellOf, markOf, marksIn, tidyCell } from './fact-columns.ts';
import type { Findings, Row } from './read-table.ts';
import { SHEET_FAULTS } from './words.ts';

const KEY_ORDER = Object.keys(factSchema.shape);

/** The fact with the row's edits, and with nothing that was only changed in the files undone. */
export function applyRow(fact: YamlMap, row: Row, columns: Column[], findings: Findings): YamlMap {
  const marks = marksIn(row.cells.get('stamp') ?? '', columns);
  const edits = new Map<Column, string>();
  for (const [index, column] of columns.entries()) {
    const written = row.cells.get(column.name);
    const [held, cell] = [cellOf(column, fact), tidyCell(column, written ?? '')];
    if (written === undefined || cell === held) continue;
    const mark = marks?.[index];
    if (mark === undefined || mark === markOf(held)) edits.set(column, cell);
    else if (mark === markOf(cell)) findings.note(row.number, SHEET_FAULTS.keptNewer(column.name));
    else findings.refuse(row.number, SHEET_FAULTS.conflict(column.name));
  }
  for (const column of lapsed([...edits.keys()], columns)) edits.set(column, '');

  let edited = fact;
  for (const [{ keys, kind }, cell] of edits) {
    edited = withValue(edited, keys, cell === '' ? undefined : kind.toValue(cell));
  }
  // New keys take their usual place. Those that the file has keep theirs, whatever the order here.
  return Object.fromEntries(
    Object.entries(edited).sort(([a], [b]) => KEY_ORDER.indexOf(a) - KEY_ORDER.indexOf(b)),
  );
}

/** An approval and a recording were of the old words, unless the same row renews them. */
function lapsed(edited: Column[], columns: Column[]): Column[] {
  const isEdited = (...start: (string | undefined)[]): boolean =>
    edited.some(({ keys }) => start.every((key, index) => keys[index] === key));
  return columns.filter(({ keys: [key, language] }) =>
    key === 'approved'
      ? isEdited('answer') && !isEdited('approved')
      : key === 'recording' && isEdited('answer', 'adult', language) && !isEdited(key, language),
  );
}

/** A map that is left with nothing goes too. */
function withValue(map: YamlMap, [key = '', ...rest]: string[], value: YamlValue | undefined): YamlMap {
  const { [key]: old, ...others } = map;
  const inner = rest.length === 0 ? value : withValue(isYamlMap(old) ? old : {}, rest, value);
  const isGone = inner === undefined || (isYamlMap(inner) && Object.keys(inner).length === 0);
  return isGone ? others : { ...map, [key]: inner };
}
