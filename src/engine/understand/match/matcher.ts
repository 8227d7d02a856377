import { CueFinder } from '../text/cue-finder.ts';
import { everyPhrase, isListed } from '../text/reader.ts';
import type { Token } from '../text/token.ts';
import type { Utterance } from '../text/utterance.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import { LexicalIndex } from './lexical-index.ts';
import { Quotations } from './quotations.ts';
import type { Target } from './targets.ts';
import { TUNING } from './tuning.ts';

const PHRASE = /\p{L}[ *]+\p{L}/u;

export interface Match {
  target: Target;
  /** Up to 1, and more for the very words of an example. */
  score: number;
  cued: boolean;
  /** The utterance is one of its examples, word for word. */
  quoted: boolean;
  /** Its examples hold every modern word that was said. */
  expectsModern: boolean;
  /** Some of its examples speak of the visitor. */
  expectsVisitor: boolean;
  /** The share of the subjects named that its examples or answer have. */
  subjectsHeld: number;
}

/** Scores every target against an utterance, by its words and, given cosines, by its meaning. */
export class Matcher {
  readonly #targets: Target[];
  readonly #vocabulary: Vocabulary;
  readonly #index: LexicalIndex;
  readonly #cues: CueFinder<Target>;
  /** A farewell ends the visit, so no synonym stands in its phrases: "good evening" is not "good night". */
  readonly #farewellCues: CueFinder<Target>;
  readonly #quotations: Quotations;

  constructor(targets: Target[], vocabulary: Vocabulary) {
    this.#targets = targets;
    this.#vocabulary = vocabulary;
    this.#index = new LexicalIndex(targets, vocabulary);
    const cues = targets.flatMap((target) =>
      target.kind === 'intent' ? everyPhrase(target.intent.cues).map((cue) => [cue, target] as const) : [],
    );
    const farewells = cues.filter(([cue, { intent }]) => intent.move === 'farewell' && PHRASE.test(cue));
    const others = cues.filter((cue) => !farewells.includes(cue));
    this.#cues = new CueFinder(vocabulary.reader, others);
    this.#farewellCues = new CueFinder(vocabulary.reader, farewells, ownWord);
    this.#quotations = new Quotations(targets, vocabulary);
  }

  /** Whether any example or answer has the term. */
  holds(term: string): boolean {
    return this.#index.holds(term);
  }

  /** Whether the words are some target's example. */
  isQuotation(utterance: Utterance): boolean {
    return this.#quotations.find(utterance).length > 0;
  }

  /** How many of the words she can make nothing of. */
  strangeWords({ text, tokens, subjects }: Utterance): number {
    // A Korean sentence ends on its verb, which names nobody.
    const nouns = /[요까]\W*$/.test(text) ? tokens.slice(0, -1) : tokens;
    return nouns.filter(
      (token) => token.word.length > 1 && subjects.includes(token.term) && this.#index.isStrange(token),
    ).length;
  }

  match(utterance: Utterance, cosines?: Float32Array): Match[] {
    const { likeness, coverage, subjectsHeld } = this.#index.search(utterance.tokens);
    const expectsModern = this.#index.askedWith(utterance.modern);
    // In a cue, the word for a language stands for the name of any.
    const { languages, broader, visitor } = this.#vocabulary;
    const terms = utterance.terms.map((term) => (languages.has(term) && broader.get(term)?.[0]) || term);
    const cued = new Set([
      ...this.#cues.find({ ...utterance, terms }),
      ...this.#farewellCues.find({ ...utterance, terms: utterance.tokens.map(ownWord) }),
    ]);
    const quoted = this.#quotations.find(utterance);
    const byVisitorWord = [...visitor].map((term) => this.#index.askedWith([term]));
    let firstExample = 0;
    return this.#targets.map((target, at) => {
      const byWords = mix(coverage[at] ?? 0, likeness[at] ?? 0, TUNING.likenessShare);
      const own = cosines?.subarray(firstExample, firstExample + target.examples.length);
      firstExample += target.examples.length;
      const score = own ? mix(byWords, nearness(own), TUNING.meaningShare) : byWords;
      return {
        target,
        score: score + (quoted.includes(target) ? TUNING.quoted : 0),
        cued: cued.has(target),
        quoted: quoted.includes(target),
        expectsModern: expectsModern(at),
        expectsVisitor: byVisitorWord.some((isAskedWith) => isAskedWith(at)),
        subjectsHeld: subjectsHeld[at] ?? 0,
      };
    });
  }
}

function ownWord({ word, term }: Token): string {
  return isListed(term) ? word : term;
}

function mix(first: number, second: number, secondShare: number): number {
  return first + (second - first) * secondShare;
}

/** The nearest example is often near by chance, so the mean of them all counts too. */
function nearness(cosines: Float32Array): number {
  let [nearest, sum] = [0, 0];
  for (const cosine of cosines) {
    nearest = Math.max(nearest, cosine);
    sum += cosine;
  }
  const cosine = mix(nearest, sum / cosines.length, TUNING.meanCosineShare);
  return Math.max(0, (cosine - TUNING.unrelatedCosine) / (TUNING.sameCosine - TUNING.unrelatedCosine));
}
