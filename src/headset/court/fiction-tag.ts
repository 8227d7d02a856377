import type { Language } from '../../content/schema/scalars.ts';
import { inset } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import type { Station } from '../station/station.ts';
import type { Panel } from '../ui/panel.ts';
import { wordsIn } from '../words/words-in.ts';
import { WORDS } from './words.ts';

const TAG = { widthMm: 260, heightMm: 56, distanceM: 1 };
/** From the eye: between her face and the cards. */
const PLACE = [0.24, 0.12, -1] as const;

/** The museum's note that what she is telling is not history. */
export class FictionTag {
  readonly #panel: Panel;
  #shownIn: Language | null = null;

  constructor(station: Station) {
    this.#panel = station.panels.create({ name: 'fiction', ...TAG, overlay: true });
    const { object } = this.#panel;
    object.position.set(...PLACE);
    station.surround.object.add(object);
  }

  /** Null takes it away. */
  show(language: Language | null): void {
    if (language === this.#shownIn) return;
    this.#shownIn = language;
    if (language === null) {
      this.#panel.clear();
      return;
    }
    this.#panel.paint((sheet) => {
      sheet.wash(sheet.box, 'night');
      sheet.text(wordsIn(WORDS, language).fiction, inset(sheet.box, 14, 6), {
        size: 25,
        colour: COLOURS.gold,
      });
    });
  }

  dispose(): void {
    this.#panel.dispose();
  }
}
