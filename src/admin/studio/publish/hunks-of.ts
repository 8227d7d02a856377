import { diffWordsWithSpace, structuredPatch } from 'diff';

const CONTEXT_LINES = 2;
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

/** Where as many lines come as go, each is compared with the one that it replaces. */
function marked(lines: string[]): DiffLine[] {
  const result = lines.map(
    (line) => ({ sign: line[0], pieces: [{ text: line.slice(1), isChanged: false }] }) as DiffLine,
  );
  for (const { index, 1: gone = '', 2: come = '' } of result
    .map(({ sign }) => sign)
    .join('')
    .matchAll(/(-+)(\+*)/g)) {
    for (let offset = 0; gone.length === come.length && offset < gone.length; offset++) {
      const [oldAt, newAt] = [index + offset, index + gone.length + offset];
      const changes = diffWordsWithSpace(
        lines[oldAt]?.slice(1) ?? '',
        lines[newAt]?.slice(1) ?? '',
        PATIENCE,
      );
      if (!changes) continue;
      result[oldAt] = {
        sign: '-',
        pieces: changes.flatMap(({ value, added, removed }) =>
          added ? [] : { text: value, isChanged: removed },
        ),
      };
      result[newAt] = {
        sign: '+',
        pieces: changes.flatMap(({ value, added, removed }) =>
          removed ? [] : { text: value, isChanged: added },
        ),
      };
    }
  }
  return result;
}
