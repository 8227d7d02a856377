import { findFact } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';

/** A date that is corrected in one language only is the easiest slip to make, and no check can see it. */
export function lopsidedFacts(published: Pack, draft: Pack): string[] {
  const { languages } = draft.persona;
  return draft.facts.flatMap(({ id, answer }) => {
    const before = (findFact(published, id)?.answer ?? answer).adult;
    const changed = languages.filter((language) => before[language] !== answer.adult[language]);
    return changed.length > 0 && changed.length < languages.length ? id : [];
  });
}
