import { diff3Merge } from 'node-diff3';

/** Comparing takes time that grows with the square of this. The longest shipped file has a third as many. */
const MOST_LINES_COMPARED = 4000;

export interface Merged {
  /** Where both changed the same lines, it has ours. Null for no file. */
  text: string | null;
  clashes: boolean;
}

/** Joins two edits of one text, line by line. Null stands for a file that is not there. */
export function mergeTexts(base: string | null, ours: string | null, theirs: string | null): Merged {
  if (theirs === base || theirs === ours) return { text: ours, clashes: false };
  if (ours === base) return { text: theirs, clashes: false };
  if (base === null || ours === null || theirs === null) return { text: ours, clashes: true };

  const versions = [ours, base, theirs].map((text) => text.split('\n'));
  const [ourLines = [], baseLines = [], theirLines = []] = versions;
  if (versions.some((lines) => lines.length > MOST_LINES_COMPARED)) return { text: ours, clashes: true };
  const regions = diff3Merge(ourLines, baseLines, theirLines);
  return {
    text: regions.flatMap((region) => region.ok ?? region.conflict.a).join('\n'),
    clashes: regions.some((region) => region.conflict),
  };
}
