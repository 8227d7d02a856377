import { romanize } from 'es-hangul';
import type { Pack } from '../../content/pack.ts';
import { escapePattern } from '../../engine/escape-pattern.ts';
import { normalise } from '../../engine/understand/text/normalise.ts';
import { everyPhrase, Reader } from '../../engine/understand/text/reader.ts';

export const LEFT_OUT = '[…]';
const WORD = /[\p{L}\p{N}]+(?:['’][\p{L}]+)?/gu;
const GAPS_IN_A_ROW = /\[…\](?:[\s\-.,:@/]*\[…\])+/g;
const HANGUL = /^[가-힣]+$/;
const FULL_KOREAN_NAME = 3;

/** What one visitor has said, held in memory so that it can be left out of whatever is stored. */
export class VisitorWords {
  readonly #reader: Reader;
  /** Words that shape a sentence and tell nothing of anybody. */
  readonly #grammar: Set<string>;
  /** Each by its meaning, so that another ending, a synonym or a listed translation is the same word. */
  readonly #terms = new Set<string>();
  readonly #koreanStems = new Set<string>();
  readonly #names = new Set<string>();

  constructor(pack: Pack) {
    const { light, questionWords, negations, visitor, host, pronouns } = pack.lexicon;
    this.#reader = new Reader(pack);
    this.#grammar = this.#reader.termsOf(
      [everyPhrase(light), questionWords, negations, visitor, host, pronouns].flat(),
    );
  }

  hear(words: string): void {
    for (const each of normalise(words).match(WORD) ?? []) {
      for (const { word, term } of this.#reader.read(each).tokens) {
        if (this.#grammar.has(term)) continue;
        this.#terms.add(term);
        if (word.length > 1 && HANGUL.test(word)) this.#koreanStems.add(word);
      }
    }
  }

  /** She may use a part of it, or spell a Korean name in Latin letters. */
  learnName(name: string): void {
    for (const part of [name, ...name.split(' ')]) {
      const isKorean = HANGUL.test(part);
      const forms = isKorean && part.length === FULL_KOREAN_NAME ? [part, part.slice(1)] : [part];
      for (const form of forms) this.#names.add(form).add(isKorean ? romanize(form) : form);
    }
  }

  withoutName(text: string): string {
    const patterns = [...this.#names]
      .sort((one, other) => other.length - one.length)
      // Korean joins its particles to a name.
      .map((name) =>
        HANGUL.test(name) ? name : `(?<![a-z])${[...name].map(escapePattern).join('-?')}(?![a-z])`,
      );
    return patterns.length === 0 ? text : text.replace(new RegExp(patterns.join('|'), 'giu'), LEFT_OUT);
  }

  /** `script` is the curator's own line for the turn, whose words she would have used with anybody. */
  withoutEchoes(text: string, script: string): string {
    const hers = new Set((script.match(WORD) ?? []).flatMap((word) => this.#termsOf(word)));
    const isEcho = (word: string): boolean =>
      this.#termsOf(word).some((term) => this.#terms.has(term) && !hers.has(term)) ||
      [...this.#koreanStems].some((stem) => word.includes(stem) && !script.includes(stem));
    return this.withoutName(text)
      .replace(WORD, (word) => (isEcho(word) ? LEFT_OUT : word))
      .replace(GAPS_IN_A_ROW, LEFT_OUT);
  }

  #termsOf(word: string): string[] {
    return this.#reader.read(word).tokens.map(({ term }) => term);
  }
}
