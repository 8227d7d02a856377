/** A question from the review queue that is to become a fact. */
export interface FactSeed {
  question: string;
  language: string;
  items: number[];
  /** A fact on a like subject, whose topic is proposed. */
  near: string | undefined;
}

/** Handed over in memory, since an address would put a visitor's words in the browser's history. */
export const handover: { seed?: FactSeed } = {};
