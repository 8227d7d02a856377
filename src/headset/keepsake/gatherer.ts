import type { Pack } from '../../content/pack.ts';
import { mementoOf } from '../../engine/court/memento.ts';
import { acquaintanceOf } from '../../engine/memory/acquaintance.ts';
import { underway } from '../../engine/plan/lesson.ts';
import type { TextId } from '../../engine/state.ts';
import type { Notice } from '../../engine/visit/notice.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import type { Brushwork } from '../../protocol/keepsake-page.ts';
import { type KeepsakeRecord, LEAF_FORMAT, type Leaf } from '../../protocol/keepsake-record.ts';
import type { Ticket } from '../../protocol/keepsake-ticket.ts';

interface GathererParts {
  visit: Visit;
  pack: Pack;
  /** Without it, no word of the visitor's is read from the visit at all. */
  keeps: boolean;
  ticket: Ticket;
  brushwork(): Brushwork | null;
  send(record: KeepsakeRecord): void;
}

type LetterParts = Leaf['letter']['parts'];

/** Watches one visit, and sends its stories as they are told and its leaf whenever there is more on it. */
export class Gatherer {
  readonly #parts: GathererParts;
  readonly #subscriptions: (() => void)[];
  readonly #storiesSent = new Set<TextId>();
  /** A letter that she has answered stands until another is finished. */
  #letter: { finished?: LetterParts; inHand: LetterParts } = { inHand: [] };

  constructor(parts: GathererParts) {
    this.#parts = parts;
    this.#subscriptions = [
      parts.visit.onEvent(() => {
        this.#noteLetter();
        this.#sendStories();
      }),
      parts.visit.onNotice((notice) => this.#notice(notice)),
    ];
    // At once, so that the code can delete even a visit that goes no further.
    this.#sendLeaf();
  }

  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#sendLeaf();
  }

  get #texts(): readonly string[] {
    return this.#parts.keeps ? this.#parts.visit.texts : [];
  }

  #notice(notice: Notice): void {
    const isResponse = notice.type === 'step' && notice.step === 'respond';
    if (isResponse && this.#letter.inHand.length > 0) this.#letter.finished = this.#letter.inHand;
    if (isResponse || notice.type === 'end') this.#sendLeaf();
  }

  #noteLetter(): void {
    const { pack, visit } = this.#parts;
    const current = underway(pack, visit.state);
    if (current?.activity.kind !== 'letter') return;
    this.#letter.inHand = [];
    for (const { id, phrases } of current.activity.tasks) {
      const { words, phrase } = current.lesson.entries[id] ?? {};
      const card = phrases.find((each) => each.id === phrase)?.text[visit.state.language];
      if (words !== undefined) this.#letter.inHand.push({ text: this.#texts[words] || null, isOwn: true });
      else if (card) this.#letter.inHand.push({ text: card, isOwn: false });
    }
  }

  #sendStories(): void {
    const { visit, send } = this.#parts;
    const { stories, language, settings } = visit.state;
    if (settings.audience === 'child') return;
    for (const id of stories) {
      const text = this.#texts[id];
      if (text && !this.#storiesSent.has(id)) send({ kind: 'story', language, text });
      this.#storiesSent.add(id);
    }
  }

  #sendLeaf(): void {
    const { visit, pack, keeps, ticket, brushwork, send } = this.#parts;
    const { state } = visit;
    const { seals, paper, letterOpening, partingWords } = mementoOf(pack, state, []);
    const { acquaintance, texts } = acquaintanceOf(pack, state, this.#texts);
    const leaf: Leaf = {
      format: LEAF_FORMAT,
      language: state.language,
      letter: {
        opening: letterOpening?.[state.language] ?? null,
        parts: this.#letter.finished ?? this.#letter.inHand,
        paperColour: paper?.colour ?? null,
      },
      brushwork: brushwork(),
      parting: partingWords,
      seals: seals.map(({ id }) => id),
      acquaintance,
      own: keeps
        ? { name: visit.name, parting: mementoOf(pack, state, this.#texts).partingWords, texts }
        : null,
    };
    send({ kind: 'leaf', ticket, leaf });
  }
}
