import type { Pack } from '../../content/pack.ts';
import type { Ware } from '../../content/schema/court.ts';
import type { Phrases } from '../../content/schema/scalars.ts';
import { CueFinder } from './text/cue-finder.ts';
import { PhraseFinder } from './text/phrase-finder.ts';
import { everyPhrase } from './text/reader.ts';
import type { Utterance } from './text/utterance.ts';
import type { Vocabulary } from './text/vocabulary.ts';

/** The share of an utterance's subjects that one of a task's phrases must hold for it to be that phrase. */
const PHRASE_SHARE = 0.6;

/** Reads the words that only an activity or an offer gives a meaning to: options, choices, themes and phrases. */
export class ActivityWords {
  readonly #pack: Pack;
  readonly #vocabulary: Vocabulary;
  readonly #options = new Map<string, PhraseFinder<string>>();
  readonly #choices = new Map<string, PhraseFinder<string>>();
  readonly #ordinals: PhraseFinder<number>;
  readonly #themes = new Map<string, CueFinder<string>>();

  constructor(pack: Pack, vocabulary: Vocabulary) {
    this.#pack = pack;
    this.#vocabulary = vocabulary;
    const { reader } = vocabulary;
    for (const activity of pack.activities) {
      this.#options.set(activity.id, new PhraseFinder(reader, phrasesOf(activity.choice?.options ?? [])));
      if (activity.kind === 'letter')
        this.#themes.set(activity.id, new CueFinder(reader, phrasesOf(activity.themes)));
    }
    for (const { id: offer, choices } of pack.offers) {
      const entries = choices.flatMap<Pick<Ware, 'id' | 'name' | 'words'>>(({ id, label, words, trade }) =>
        trade ? pack.court.wares : { id, name: label, words },
      );
      const labels = entries.flatMap(({ id, name }) =>
        Object.values(name).map((each) => [each, id] as const),
      );
      this.#choices.set(offer, new PhraseFinder(reader, [...phrasesOf(entries), ...labels]));
    }
    const ordinals = pack.lexicon.ordinals.flatMap((words, at) => words.map((word) => [word, at] as const));
    this.#ordinals = new PhraseFinder(reader, ordinals);
  }

  option(activityId: string, utterance: Utterance): string | undefined {
    const options = this.#pack.activities.find(({ id }) => id === activityId)?.choice?.options ?? [];
    return this.#chosen(
      this.#options.get(activityId),
      options.map(({ id }) => id),
      utterance,
    );
  }

  /** A choice that is not `open` is found too, but only if no open one is, so that she can say why not. */
  choice(offerId: string, open: string[], utterance: Utterance): string | undefined {
    return this.#chosen(this.#choices.get(offerId), open, utterance);
  }

  /** The one named and not refused, by its own words or else by its place among those `shown`. */
  #chosen(
    finder: PhraseFinder<string> | undefined,
    shown: string[],
    { terms, text }: Utterance,
  ): string | undefined {
    const { negations, light, visitor, broader } = this.#vocabulary;
    const isRefused = (start: number, end: number): boolean => {
      const before = terms.slice(0, start).findLast((term) => !light.has(term) && !visitor.has(term));
      return negations.has((/[가-힣]/.test(text) ? terms[end] : before) ?? '');
    };
    const broadly = terms.map((term) => broader.get(term)?.[0] ?? term);
    const finds = [terms, broadly].map((each) => finder?.find(each) ?? []);
    const named = finds
      .find((found) => found.length > 0)
      ?.filter(({ start, end }) => !isRefused(start, end))
      .sort((a, b) => b.end - b.start - (a.end - a.start) || b.start - a.start);
    const best = named?.find(({ value }) => shown.includes(value)) ?? named?.[0];
    const place = this.#ordinals.find(terms)[0]?.value;
    return best?.value ?? (place === undefined ? undefined : shown[place]);
  }

  /** The first of the activity's themes that the words show. */
  theme(activityId: string, utterance: Utterance): string | undefined {
    const found = this.#themes.get(activityId)?.find(utterance) ?? [];
    const activity = this.#pack.activities.find(({ id }) => id === activityId);
    return activity?.kind === 'letter' ? activity.themes.find(({ id }) => found.includes(id))?.id : undefined;
  }

  /** Whether the words are much like one of the activity's own phrases. */
  isPhrase(activityId: string, { subjects }: Utterance): boolean {
    const tasks = this.#pack.activities.find(({ id }) => id === activityId)?.tasks ?? [];
    const texts = tasks.flatMap((task) => task.phrases).flatMap((phrase) => Object.values(phrase.text));
    return texts.some((text) => {
      const terms = new Set(this.#vocabulary.reader.read(text).tokens.map((token) => token.term));
      return subjects.filter((term) => terms.has(term)).length > subjects.length * PHRASE_SHARE;
    });
  }
}

function phrasesOf(entries: { id: string; words: Phrases }[]): (readonly [string, string])[] {
  return entries.flatMap(({ id, words }) => everyPhrase(words).map((phrase) => [phrase, id] as const));
}
