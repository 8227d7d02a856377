import { type BrushDab, PAPER_SIDE } from '../../../protocol/keepsake-page.ts';
import type { Ink } from '../../../stage/ink/ink.ts';

/** Each stroke with its width and dryness all along it, in the whole numbers that a keepsake holds. */
export function dabsOf(ink: Ink): BrushDab[][] {
  const strokes = Array.from({ length: ink.strokeCount }, (): BrushDab[] => []);
  const dabAt = (mark: number, end: 'from' | 'to'): BrushDab => [
    Math.round(ink.read(mark, `${end}X`) * PAPER_SIDE),
    Math.round(ink.read(mark, `${end}Y`) * PAPER_SIDE),
    Math.round(ink.read(mark, `${end}Radius`) * PAPER_SIDE),
    Math.round(ink.read(mark, 'dryness') * 100),
  ];
  for (let mark = 0; mark < ink.markCount; mark++) {
    const stroke = strokes[ink.read(mark, 'stroke')];
    if (stroke?.length === 0) stroke.push(dabAt(mark, 'from'));
    stroke?.push(dabAt(mark, 'to'));
  }
  return strokes;
}
