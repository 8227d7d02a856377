import { CanvasTexture } from 'three';
import { createCanvas } from '../../text/create-canvas.ts';
import { drawText, inset } from '../../text/draw-text.ts';
import { fontOf } from '../../text/theme.ts';
import { columnCells } from './column-cells.ts';
import { type LetterLayout, type LetterLine, layOutLetter, SHEET } from './lay-out-letter.ts';
import { runsInColumns } from './runs-in-columns.ts';

export interface LetterPart {
  text: string;
  /** It only names what belongs here, and is printed in red with the rules. */
  isBlank?: boolean;
}

/** Each side flap is this share of the sheet's width. */
export const FLAP_SHARE = 5 / 16;

/** The picture is no likeness of the sheet: each of its channels is one layer for the shader. */
const LAYER = { ink: '#f00', rules: '#005c00', blank: '#0d0', address: '#00f' };
const MEASURING_SIZE = 100;
const FRAME_INSET_MM = 13;
const BLANK_SCALE = 0.8;
const ADDRESS = { sizeMm: 24, smallestMarginMm: 12, lengthMm: 170 };
/** No two characters of a hand stand quite alike. */
const WAVER = { turnRad: 0.035, swell: 0.05 };

/** The writing on one letter, front and back. It is painted when the words change, and never in a frame. */
export class LetterFace {
  readonly texture: CanvasTexture;
  layout: LetterLayout = { inColumns: true, lines: [] };
  parts: readonly LetterPart[] = [];
  readonly #context: CanvasRenderingContext2D;
  readonly #pixelsPerMm: number;

  constructor(pixelsPerMm: number) {
    this.#pixelsPerMm = pixelsPerMm;
    this.#context = createCanvas(SHEET.widthMm * pixelsPerMm, SHEET.heightMm * pixelsPerMm);
    this.texture = new CanvasTexture(this.#context.canvas);
    this.texture.anisotropy = 8;
    this.texture.flipY = false;
  }

  /** The address is on the outside, once the letter is folded. */
  paint(parts: readonly LetterPart[], address: string): void {
    this.parts = parts;
    const context = this.#context;
    context.reset();
    context.scale(this.#pixelsPerMm, this.#pixelsPerMm);
    context.fillRect(0, 0, SHEET.widthMm, SHEET.heightMm);
    context.globalCompositeOperation = 'lighten';
    this.layout = layOutLetter(
      parts.map(({ text }) => text),
      this.#measure,
    );
    this.#rule();
    for (const line of this.layout.lines) this.#write(line, parts[line.part]?.isBlank ?? false);
    this.#address(address, (SHEET.widthMm * FLAP_SHARE) / 2);
    this.#address(address, SHEET.widthMm * (1 - FLAP_SHARE / 2));
    this.texture.needsUpdate = true;
  }

  dispose(): void {
    this.texture.dispose();
  }

  readonly #measure = (text: string): number => {
    this.#context.font = fontOf(MEASURING_SIZE);
    return this.#context.measureText(text).width / MEASURING_SIZE;
  };

  /** 시전지: letter paper printed with a double frame and a rule between the lines. */
  #rule(): void {
    const context = this.#context;
    const frame = inset({ x: 0, y: 0, width: SHEET.widthMm, height: SHEET.heightMm }, FRAME_INSET_MM);
    const outer = inset(frame, -3);
    context.strokeStyle = LAYER.rules;
    context.lineWidth = 1.8;
    context.strokeRect(outer.x, outer.y, outer.width, outer.height);
    context.lineWidth = 0.7;
    context.strokeRect(frame.x, frame.y, frame.width, frame.height);
    for (const { box } of this.layout.lines.slice(1)) {
      if (this.layout.inColumns) context.strokeRect(box.x + box.width, frame.y, 0, frame.height);
      else context.strokeRect(frame.x, box.y, frame.width, 0);
    }
  }

  #write({ text, sizeMm, box, startMm }: LetterLine, isBlank: boolean): void {
    const context = this.#context;
    const size = sizeMm * (isBlank ? BLANK_SCALE : 1);
    context.fillStyle = isBlank ? LAYER.blank : LAYER.ink;
    if (this.layout.inColumns) {
      this.#column(text, box.x + box.width / 2, startMm, size);
      return;
    }
    context.font = fontOf(size);
    context.textAlign = 'left';
    context.fillText(text, startMm, box.y + box.height / 2 + size * 0.32);
  }

  #column(text: string, x: number, topMm: number, sizeMm: number): void {
    const context = this.#context;
    const cells = columnCells(text, this.#measure);
    context.font = fontOf(sizeMm);
    context.textAlign = 'center';
    let y = topMm;
    for (const { character, stance, advance } of cells) {
      const waver = Math.sin(x + y * 7);
      context.save();
      context.translate(x, y + (advance * sizeMm) / 2);
      if (stance === 'stop') context.translate(sizeMm * 0.3, -sizeMm * 0.3);
      context.rotate(stance === 'sideways' ? Math.PI / 2 : WAVER.turnRad * (waver - 1));
      context.scale(1 + WAVER.swell * waver, 1);
      context.fillText(character, 0, sizeMm * 0.36);
      context.restore();
      y += advance * sizeMm;
    }
  }

  /** Mirrored, since it is seen from behind. */
  #address(text: string, x: number): void {
    const context = this.#context;
    const { sizeMm, smallestMarginMm, lengthMm } = ADDRESS;
    const width = SHEET.widthMm * FLAP_SHARE - 2 * smallestMarginMm;
    context.save();
    context.transform(-1, 0, 0, 1, x, SHEET.marginMm);
    context.fillStyle = LAYER.address;
    if (runsInColumns(text)) this.#column(text, 0, 0, Math.min(sizeMm, lengthMm / text.length));
    else {
      const box = { x: -width / 2, y: 0, width, height: lengthMm };
      drawText(context, text, box, { size: sizeMm * 0.7, colour: LAYER.address });
    }
    context.restore();
  }
}
