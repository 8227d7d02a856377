import type { Language } from '../content/schema/scalars.ts';

/** One way in which a reply is not what was expected. */
export interface Miss {
  kind: 'fact' | 'move' | 'says' | 'never-says';
  wanted: string;
}

export interface Reply {
  text: string;
  facts: string[];
  /** Empty if it passed. */
  misses: Miss[];
}

/** A question that she answers better or worse than she did. */
export interface Shift {
  question: string;
  language: Language;
  /** The curator's own question, a way of asking for a fact, or the card of a fact that is gone. */
  origin: 'curator' | 'fact' | 'removed-fact';
  before: Reply;
  after: Reply;
}

/** What a draft does to her answers, as against the published content. */
export interface QuickCheck {
  asked: number;
  passedBefore: number;
  passedAfter: number;
  worse: Shift[];
  better: Shift[];
}
