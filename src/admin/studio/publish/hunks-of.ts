import { diffArrays, structuredPatch } from 'diff';

const CONTEXT_LINES = 2;
const TOKEN = /[\p{L}\p{N}]+|\s+|./gu;
/** Past this, two texts are shown as wholly different, and the page stays alive. */
const PATIENCE = { timeout: 1000 };

export interface DiffLine {
  sign: ' ' | '+' | '-';
  pieces: { text: string; isChanged: boolean }[];
}

export interface Hunk {
  line: number;
  /** The id of the fact, line or beat in which the change falls. */
  within: string;
  lines: DiffLine[];
}

/** The changed lines of a file, with the changed words marked in each. */
export function hunksOf(before: string, after: string): Hunk[] {
  const [oldLines, newLines] = [before.split('\n'), after.split('\n')];
  const whole = {
    newStart: 1,
    lines: [...oldLines.map((line) => `-${line}`), ...newLines.map((line) => `+${line}`)],
  };
  const hunks = structuredPatch('', '', before, after, '', '', { context: CONTEXT_LINES, ...PATIENCE })
    ?.hunks ?? [whole];
  return hunks.map(({ newStart, lines }) => {
    const firstChange = newStart - 1 + lines.findIndex((line) => !line.startsWith(' '));
    const ids = newLines
      .slice(0, firstChange + 1)
      .flatMap((line) => /^ {2}(?:- id: *(\S+)|([\w-]+):\s*$)/.exec(line)?.slice(1).join('') ?? []);
    return {
      line: newStart,
      within: ids.at(-1) ?? '',
      lines: marked(lines.filter((line) => !line.startsWith('\\'))),
    };
  });
}

/** Each run of lines that go is compared as a whole with the run that comes, since a paragraph may be wrapped anew. */
function marked(lines: string[]): DiffLine[] {
  const signs = lines.map((line) => line[0]).join('');
  return [...signs.matchAll(/(-+)(\++)|./g)].flatMap(({ index, 0: run, 1: gone = '' }) => {
    const own = lines.slice(index, index + run.length);
    const [before, after] = [own.slice(0, gone.length), own.slice(gone.length)];
    const changes = gone ? (diffArrays(wordsOf(before), wordsOf(after), PATIENCE) ?? []) : [];
    const flags = (isOfSide: (change: (typeof changes)[number]) => boolean): Iterator<boolean, undefined> =>
      changes
        .filter(isOfSide)
        .flatMap(({ value, added, removed }) => value.map(() => added || removed))
        .values();
    const [oldFlags, newFlags] = [flags(({ added }) => !added), flags(({ removed }) => !removed)];
    return [...before.map((line) => lineOf(line, oldFlags)), ...after.map((line) => lineOf(line, newFlags))];
  });
}

function wordsOf(lines: string[]): string[] {
  return lines.flatMap((line) => line.slice(1).match(TOKEN) ?? []).filter((token) => token.trim());
}

/** `changed` tells of each word in turn. */
function lineOf(line: string, changed: Iterator<boolean, undefined>): DiffLine {
  const pieces = (line.slice(1).match(TOKEN) ?? []).map((text) => ({
    text,
    isChanged: text.trim() !== '' && (changed.next().value ?? false),
  }));
  return { sign: line[0] as DiffLine['sign'], pieces };
}
