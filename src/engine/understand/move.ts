import type { Language } from '../../content/schema/scalars.ts';
import type { MoveKind, Sentiment } from '../../content/schema/vocabulary.ts';

/** What the visitor meant. It holds ids alone, never their words, so it can be logged without consent. */
export interface Move {
  kind: MoveKind;
  /** `negative` is toward her or the visit. A visitor's own sorrow is not. */
  sentiment: Sentiment;
  /** The language of the words, when they show one. For `foreign`, one that she does not have. */
  language?: Language;
  /** The entry of the persona's intents that matched. */
  intent?: string;
  /** For `ask`: the facts that answer, the best first. Seldom more than one. */
  facts?: string[];
  /** For `ask`: so certain that she may begin the answer before a model has seen the question. */
  sure?: boolean;
  /** For `ask`: other facts that matched nearly as well, the best first. */
  rivals?: string[];
  /** For `choose-activity`. */
  activity?: string;
  /** For `choose-option`. */
  option?: string;
  /** For `dictate`: what a letter's words are about, among the activity's themes. */
  theme?: string;
  /** For `change-speed`. */
  speed?: 'slower' | 'faster';
  /** For `change-language`. Left out, she takes her next language. */
  toLanguage?: Language;
}

/** What the plan is waiting for, which decides how short or unclear words are read. */
export type Expectation =
  | { kind: 'anything' }
  | { kind: 'name' }
  | { kind: 'yes-or-no' }
  | { kind: 'option'; activity: string }
  /** `choices` are those open now, in the order of their cards. She `listens` for a recollection. */
  | { kind: 'choice'; offer: string; choices: string[]; listens: boolean }
  | { kind: 'dictation'; activity: string; task: string };

export interface Setting {
  /** The language that she is speaking. */
  language: Language;
  expecting: Expectation;
  /** The facts that she told last, the latest first, for follow-ups. */
  recentFacts: string[];
}

export interface Understanding {
  move: Move;
  /** The visitor's name, when they gave it: letters only, and short. */
  name?: string;
}

/** The only reader of free text. It never rejects: words that it cannot read are a move too. */
export type Understand = (words: string, setting: Setting) => Promise<Understanding>;
