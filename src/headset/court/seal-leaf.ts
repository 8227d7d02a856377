import { MathUtils } from 'three';
import type { Seal } from '../../content/schema/court.ts';
import type { Language } from '../../content/schema/scalars.ts';
import { drawStamp } from '../../stage/court/draw-stamp.ts';
import { inset } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import type { Station } from '../station/station.ts';
import type { Panel } from '../ui/panel.ts';
import { cells } from '../ui/sheet.ts';
import { wordsIn } from '../words/words-in.ts';
import { WORDS } from './words.ts';

const LEAF = { widthMm: 256, heightMm: 310, distanceM: 1 };
/** From the eye: between her face and the tools. */
const PLACE = [-0.25, 0.04, -1] as const;
const STAMP = { sideMm: 128, riseMm: 58, fromScale: 1.7, fallsAfterS: 0.5, fallS: 0.22 };
const STAYS_S = 5;

/** A leaf of paper beside her, on which each new seal is stamped in turn, or all are shown. */
export class SealLeaf {
  readonly #leaf: Panel;
  readonly #stamp: Panel;
  readonly #all: readonly Seal[];
  readonly #onLanding: () => void;
  readonly #waiting: { seal: Seal; number: number; language: Language }[] = [];
  #shownS = Infinity;
  #hasLanded = true;
  #isAlbumOpen = false;

  constructor(station: Station, all: readonly Seal[], onLanding: () => void) {
    this.#all = all;
    this.#onLanding = onLanding;
    const { sideMm, riseMm } = STAMP;
    this.#leaf = station.panels.create({ name: 'seal-leaf', ...LEAF, overlay: true });
    this.#stamp = station.panels.create({
      name: 'seal-stamp',
      widthMm: sideMm,
      heightMm: sideMm,
      overlay: true,
      foremost: true,
    });
    this.#stamp.object.position.y = riseMm / 1000;
    const { object } = this.#leaf;
    object.add(this.#stamp.object);
    object.position.set(...PLACE);
    station.surround.object.add(object);
  }

  stamp(seal: Seal, number: number, language: Language): void {
    this.#waiting.push({ seal, number, language });
  }

  /** Every seal in its place, and an empty frame for each still to be earned. */
  openAlbum(earned: readonly string[], language: Language): void {
    this.#isAlbumOpen = true;
    this.#hasLanded = true;
    this.#shownS = 0;
    this.#stamp.clear();
    this.#leaf.paint((sheet) => {
      sheet.wash(sheet.box, 'paper');
      const room = inset(sheet.box, 16);
      const { seals, sealCount } = wordsIn(WORDS, language);
      sheet.text(seals, { ...room, y: 22, height: 44 }, { size: 29 });
      const columns = Math.ceil(Math.sqrt(this.#all.length));
      const cell = cells({ ...room, y: 78, height: room.width }, columns, columns, 8);
      for (const [index, { id, emblem }] of this.#all.entries()) {
        if (earned.includes(id)) drawStamp(sheet.context, emblem, cell(index));
        else sheet.outline(inset(cell(index), 2), 1.2);
      }
      const tally = sealCount(earned.length, this.#all.length);
      sheet.text(tally, { ...room, y: 264, height: 34 }, { size: 22, colour: COLOURS.inkSoft });
    });
  }

  /** It stays a little longer, to be read. */
  closeAlbum(): void {
    this.#isAlbumOpen = false;
  }

  update(deltaS: number): void {
    if (this.#isAlbumOpen) return;
    const wasShown = this.#shownS < STAYS_S;
    this.#shownS += deltaS;
    if (this.#shownS >= STAYS_S) {
      if (this.#waiting.length > 0) this.#paintNext();
      else if (wasShown) {
        this.#leaf.clear();
        this.#stamp.clear();
      }
    }
    if (this.#hasLanded) return;
    const fallen = MathUtils.clamp((this.#shownS - STAMP.fallsAfterS) / STAMP.fallS, 0, 1);
    this.#stamp.object.visible = fallen > 0;
    this.#stamp.object.scale.setScalar(MathUtils.lerp(STAMP.fromScale, 1, fallen * fallen));
    this.#hasLanded = fallen === 1;
    if (this.#hasLanded) this.#onLanding();
  }

  dispose(): void {
    this.#stamp.dispose();
    this.#leaf.dispose();
  }

  #paintNext(): void {
    const next = this.#waiting.shift();
    if (!next) return;
    const { seal, number, language } = next;
    this.#shownS = 0;
    this.#hasLanded = false;
    this.#stamp.paint((sheet) => drawStamp(sheet.context, seal.emblem, sheet.box));
    this.#leaf.paint((sheet) => {
      sheet.wash(sheet.box, 'paper');
      sheet.outline(inset(sheet.box, 8), 1.2);
      const room = inset(sheet.box, 18);
      const tally = wordsIn(WORDS, language).sealCount(number, this.#all.length);
      sheet.text(wordsIn(seal.name, language), { ...room, y: 170, height: 44 }, { size: 30 });
      sheet.text(
        wordsIn(seal.for, language),
        { ...room, y: 213, height: 58 },
        { size: 20, colour: COLOURS.inkSoft },
      );
      sheet.text(tally, { ...room, y: 271, height: 26 }, { size: 17, colour: COLOURS.seal });
    });
  }
}
