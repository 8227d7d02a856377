import type { Box } from '../text/draw-text.ts';
import { COLOURS, fontOf } from '../text/theme.ts';

/** Of the stamp's side. */
const MARGIN = 0.1;
const CORNER = 0.07;

/** A seal's square print: pale characters in red, stretched to fill it, in columns from the right. */
export function drawStamp(context: CanvasRenderingContext2D, emblem: string, box: Box): void {
  const characters = [...emblem];
  const side = box.width;
  const columns = Math.min(2, characters.length);
  const rows = Math.ceil(characters.length / columns);
  const face = side * (1 - 2 * MARGIN);
  context.save();
  context.translate(box.x, box.y);
  context.fillStyle = COLOURS.seal;
  context.beginPath();
  context.roundRect(0, 0, side, side, side * CORNER);
  context.fill();

  context.translate(side * MARGIN, side * MARGIN);
  context.scale(1 / columns, 1 / rows);
  context.font = fontOf(face);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  context.fillStyle = COLOURS.paper;
  context.strokeStyle = COLOURS.paper;
  // A carved line is heavier than a printed one.
  context.lineWidth = face * 0.025;
  for (const [index, character] of characters.entries()) {
    const x = (columns - Math.floor(index / rows) - 0.5) * face;
    const y = ((index % rows) + 0.88) * face;
    context.fillText(character, x, y);
    context.strokeText(character, x, y);
  }
  context.restore();
}
