import type { z } from 'zod';
import { isYamlMap, plainText, type YamlValue } from '../../content/edit/yaml-value.ts';
import { fingerprint } from '../../content/fingerprint.ts';
import { dateSchema } from '../../content/schema/date.ts';
import { type Language, switchSchema } from '../../content/schema/scalars.ts';

/** How one sort of value is put in a cell. `tidy` gives every spelling of one meaning the same text. */
interface Kind {
  tidy(cell: string): string;
  toValue(tidied: string): YamlValue;
}

function tidyBy<Value>(schema: z.ZodType<Value>, show: (value: Value) => string): Kind['tidy'] {
  return (cell) => {
    const result = schema.safeParse(cell);
    return result.success ? show(result.data) : cell;
  };
}

function piecesOf(cell: string, separator: RegExp): string[] {
  return cell
    .split(separator)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

const fold = (cell: string): string => cell.normalize('NFKC').toLowerCase();
const TEXT: Kind = { tidy: (cell) => cell, toValue: (cell) => cell };
const KEYWORD: Kind = { ...TEXT, tidy: fold };
const STANDING: Kind = { ...TEXT, tidy: (cell) => fold(cell) || 'attested' };
const DATE: Kind = { ...TEXT, tidy: tidyBy(dateSchema, String) };
const SWITCH: Kind = {
  tidy: tidyBy(switchSchema, (isOn) => (isOn ? 'yes' : '')),
  toValue: (cell) => (cell === 'yes' ? 'true' : cell),
};
const LINES: Kind = { tidy: (cell) => piecesOf(cell, /\n/).join('\n'), toValue: (cell) => cell.split('\n') };
const IDS: Kind = {
  tidy: (cell) => piecesOf(fold(cell), /[\s,;]/).join(', '),
  toValue: (cell) => cell.split(', '),
};

export interface Column {
  name: string;
  /** Where it stands within a fact. */
  keys: string[];
  kind: Kind;
  /** In characters. */
  width: number;
}

export const DATE_COLUMN = 'approved.on';

/** In the sheet's order, which puts what a historian reads first. `id` and `topic` come before them. */
export function factColumns(languages: Language[]): Column[] {
  const column = (name: string, kind: Kind, width: number): Column => ({
    name,
    keys: name.split('.'),
    kind,
    width,
  });
  const each = (name: string, keys: string[], kind: Kind, width: number): Column[] =>
    languages.map((language) => ({ name: `${name}.${language}`, keys: [...keys, language], kind, width }));
  return [
    ...each('answer', ['answer', 'adult'], TEXT, 50),
    ...each('child', ['answer', 'child'], TEXT, 40),
    column('sources', IDS, 24),
    column('standing', STANDING, 11),
    column('note', TEXT, 36),
    column('approved.by', TEXT, 14),
    column(DATE_COLUMN, DATE, 13),
    column('withdrawn', SWITCH, 11),
    ...each('asks', ['asks'], LINES, 44),
    ...each('terms', ['terms'], LINES, 16),
    column('related', IDS, 24),
    ...['verbatim', 'contested'].map((name) => column(name, SWITCH, 11)),
    ...['gesture', 'mood', 'thing'].map((name) => column(name, KEYWORD, 13)),
    ...each('recording', ['recording'], TEXT, 16),
  ];
}

/** A workbook cannot hold most control characters, so they are no part of a cell's meaning. */
export function tidyCell({ kind }: Column, cell: string): string {
  return kind.tidy(
    plainText(cell)
      .replace(/(?![\n\t])\p{Cc}/gu, '')
      .trim(),
  );
}

export function cellOf(column: Column, fact: YamlValue): string {
  const value = column.keys.reduce<YamlValue | undefined>(
    (parent, key) => (isYamlMap(parent) ? parent[key] : undefined),
    fact,
  );
  return tidyCell(column, [value ?? []].flat().join('\n'));
}

const MARK_DIGITS = 4;
const STAMP_PREFIX = 's';

export function markOf(cell: string): string {
  return fingerprint({ cell }).slice(0, MARK_DIGITS);
}

/** A mark for each cell as it was exported, by which an old sheet cannot undo later work in the files. */
export function stampOf(cells: string[]): string {
  return STAMP_PREFIX + cells.map(markOf).join('');
}

/** Undefined unless the stamp was made for as many columns. */
export function marksIn(stamp: string, columns: Column[]): string[] | undefined {
  const marks = fold(stamp)
    .slice(STAMP_PREFIX.length)
    .match(new RegExp(`[0-9a-f]{${MARK_DIGITS}}`, 'g'));
  return marks?.length === columns.length ? marks : undefined;
}
