import type { Cell } from './sheet.ts';

/** `Answer (KO)` and `answer_ko` are `answer.ko`. */
export function foldHeading(heading: Cell): string {
  return String(heading)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
