import { escapePattern } from '../../escape-pattern.ts';
import { PhraseFinder } from './phrase-finder.ts';
import type { Reader } from './reader.ts';
import type { Token } from './token.ts';
import type { Utterance } from './utterance.ts';

const HANGUL = /[가-힣]/;

/**
 * Finds telling phrases. Korean ones match as written, from the start of a word, because there the
 * ending is half the meaning. Others match by their terms, as in `PhraseFinder`.
 */
export class CueFinder<Value> {
  readonly #byTerms: PhraseFinder<Value>;
  readonly #asWritten: { opening: string; pattern: RegExp; value: Value }[];

  constructor(reader: Reader, cues: (readonly [string, Value])[], termOf?: (token: Token) => string) {
    this.#byTerms = new PhraseFinder(
      reader,
      cues.filter(([cue]) => !HANGUL.test(cue)),
      termOf,
    );
    this.#asWritten = cues
      .filter(([cue]) => HANGUL.test(cue))
      .map(([cue, value]) => ({ opening: cue.match(HANGUL)?.[0] ?? '', pattern: patternOf(cue), value }));
  }

  /** A value for each cue that is found. */
  find({ text, terms }: Utterance): Value[] {
    // Words run together have no starts to go by.
    const spaced = text.includes(' ') ? text : [...text].join(' ');
    const written = this.#asWritten.filter(
      ({ opening, pattern }) => text.includes(opening) && pattern.test(spaced),
    );
    return [...written, ...this.#byTerms.find(terms)].map((found) => found.value);
  }
}

function patternOf(cue: string): RegExp {
  const stretches = cue
    .split('*')
    .map((part) => [...part.replace(/[\^$ ]/g, '')].map(escapePattern).join(' ?'));
  const start = cue.startsWith('^') ? '^' : '(?<![가-힣])';
  const end = cue.endsWith('$') ? '( ?요)?[^가-힣]*$' : '';
  return new RegExp(start + stretches.join('.*') + end, 'u');
}
