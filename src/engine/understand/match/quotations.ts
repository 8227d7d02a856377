import { expandContractions } from '../text/english-dictionary.ts';
import { normalise } from '../text/normalise.ts';
import { readUtterance, type Utterance } from '../text/utterance.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import type { Target } from './targets.ts';

/** Case, spaces, stops and a polite 요 do not make another sentence. */
function lettersOf(text: string): string {
  return expandContractions(normalise(text).toLowerCase())
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/요$/, '');
}

/**
 * Finds the targets that have an utterance as an example, word for word. Terms cannot tell: a word in only
 * one of a target's examples counts for less than one in many of a rival's, and synonyms are alike to them.
 */
export class Quotations {
  readonly #vocabulary: Vocabulary;
  readonly #byLetters = new Map<string, { example: string; target: Target }[]>();

  constructor(targets: Target[], vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    for (const target of targets) {
      for (const example of target.examples) {
        const letters = lettersOf(example);
        this.#byLetters.set(letters, [...(this.#byLetters.get(letters) ?? []), { example, target }]);
      }
    }
  }

  find({ text, asks, pointsBack }: Utterance): Target[] {
    return (this.#byLetters.get(lettersOf(text)) ?? []).flatMap(({ example, target }) => {
      // Whom "how did he die?" is about depends on what came before, and "yes?" is no yes.
      const isSame =
        target.kind === 'fact' ? !pointsBack : !asks || readUtterance(example, this.#vocabulary).asks;
      return isSame ? target : [];
    });
  }
}
