import { findFacts } from './find-facts.ts';
import type { Texts } from './texts.ts';

/** What curators have marked on facts and a pack leaves out, by the facts' ids. */
export interface Marks {
  withdrawn: string[];
  approved: string[];
}

export function marksIn(texts: Texts): Marks {
  const marked = (mark: keyof Marks): string[] =>
    findFacts(texts, mark).flatMap(({ fact }) => (fact[mark] ? fact.id : []));
  return { withdrawn: marked('withdrawn'), approved: marked('approved') };
}
