import { SplineCurve, Vector2 } from 'three';
import { loadGlyphs } from '../../../src/models/glyphs/load-glyphs.ts';
import { Ink } from '../../../src/stage/ink/ink.ts';
import { WetBrush } from '../../../src/stage/ink/wet-brush.ts';

const FRAME_S = 1 / 60;
const SIDES_A_SECOND = 0.55;

/** The real brush, dipped once and drawn through the character, pressing at the head of each stroke. */
export async function brushGlyph(character: string) {
  const ink = new Ink();
  const brush = new WetBrush(ink);
  brush.dip();
  for (const median of (await loadGlyphs(character)).target.medians) {
    const curve = new SplineCurve(median.map(([x, y]) => new Vector2(0.05 + 0.9 * x, 0.075 + 0.9 * y)));
    const frames = Math.ceil(curve.getLength() / SIDES_A_SECOND / FRAME_S);
    curve.getSpacedPoints(frames).forEach((point, frame) => {
      brush.touch(point, 0.85 + 0.15 * Math.cos((5 * frame) / frames), FRAME_S);
    });
    brush.lift();
  }
  return ink;
}
