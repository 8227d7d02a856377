import { distance } from 'fastest-levenshtein';
import type { Fault } from './problem.ts';

/** Two swapped letters count as two slips. */
const SLIPS_ALWAYS_ALLOWED = 2;
const LETTERS_PER_SLIP = 4;

function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** The known word that was most likely meant, if one is near enough. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const typed = fold(word);
  const allowed = Math.max(SLIPS_ALWAYS_ALLOWED, Math.floor(typed.length / LETTERS_PER_SLIP));
  let [best, fewest]: [string | undefined, number] = [undefined, Math.min(allowed + 1, typed.length)];
  for (const candidate of known) {
    const slips = distance(typed, fold(candidate));
    if (slips < fewest) [best, fewest] = [candidate, slips];
  }
  return best;
}

export function withSuggestion({ en, ko }: Fault, meant: string | undefined): Fault {
  if (meant === undefined) return { en, ko };
  return { en: `${en}; did you mean "${meant}"?`, ko: `${ko}. 혹시 "${meant}"인가요?` };
}
