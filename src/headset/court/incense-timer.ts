import type { Language } from '../../content/schema/scalars.ts';
import type { State } from '../../engine/state.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import type { Station } from '../station/station.ts';
import type { Panel } from '../ui/panel.ts';
import type { Sheet } from '../ui/sheet.ts';
import { COLUMN } from '../view/surround.ts';
import { wordsIn } from '../words/words-in.ts';
import { WORDS } from './words.ts';

const HEIGHT_MM = 92;
const STICK = { marginMm: 22, yMm: 68, thicknessMm: 7, emberMm: 15, colour: '#b9875a', ash: '#6f675e' };

/** A challenge's time, as a stick of incense burning down above the cards. */
export class IncenseTimer {
  readonly #station: Station;
  readonly #panel: Panel;
  #language: Language = '';
  #lengthMs = 0;
  /** By the station's clock. Null until it is lit. */
  #endsAtMs: number | null = null;
  #paintedS = -1;

  constructor(station: Station) {
    this.#station = station;
    const size = { widthMm: COLUMN.widthMm, heightMm: HEIGHT_MM };
    this.#panel = station.panels.create({ name: 'incense', ...size, distanceM: 1, overlay: true });
    this.#panel.object.position.y = (COLUMN.heightMm - HEIGHT_MM) / 2000;
    station.surround.right.add(this.#panel.object);
  }

  show({ timer, nowMs, language }: State): void {
    if (this.#lengthMs > 0 && !timer) this.#panel.clear();
    if (!timer || language !== this.#language) this.#paintedS = -1;
    this.#language = language;
    this.#lengthMs = timer?.lengthMs ?? 0;
    this.#endsAtMs = timer?.endsAtMs == null ? null : this.#station.clock.nowMs() + timer.endsAtMs - nowMs;
  }

  update(): void {
    if (this.#lengthMs === 0) return;
    const leftMs = this.#endsAtMs === null ? this.#lengthMs : this.#endsAtMs - this.#station.clock.nowMs();
    const leftS = Math.max(0, Math.ceil(leftMs / 1000));
    if (leftS === this.#paintedS) return;
    this.#paintedS = leftS;
    this.#panel.paint(this.#paint);
  }

  dispose(): void {
    this.#panel.dispose();
  }

  readonly #paint = (sheet: Sheet): void => {
    const { context, box } = sheet;
    const { marginMm, yMm, thicknessMm, emberMm } = STICK;
    const words = wordsIn(WORDS, this.#language);
    const leftS = this.#paintedS;
    sheet.wash(box, 'night');
    const text = leftS > 0 ? words.secondsLeft(leftS) : words.burntOut;
    sheet.text(text, { ...box, y: 8, height: 46 }, { size: 29, colour: COLOURS.moon });

    const wholeMm = box.width - 2 * marginMm;
    const leftMm = wholeMm * Math.min(1, (leftS * 1000) / this.#lengthMs);
    context.fillStyle = STICK.ash;
    context.fillRect(marginMm, yMm - 1, wholeMm, 2);
    if (leftS === 0) return;
    context.fillStyle = STICK.colour;
    context.fillRect(marginMm, yMm - thicknessMm / 2, leftMm, thicknessMm);
    const tipX = marginMm + leftMm;
    const ember = context.createRadialGradient(tipX, yMm, 0, tipX, yMm, emberMm);
    ember.addColorStop(0, '#ffe9b0');
    ember.addColorStop(0.3, '#f4692b');
    ember.addColorStop(1, '#f4692b00');
    context.fillStyle = ember;
    context.fillRect(tipX - emberMm, yMm - emberMm, 2 * emberMm, 2 * emberMm);
  };
}
