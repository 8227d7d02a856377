import type { Holdings } from '../../content/checks/check-holdings.ts';
import { loadPack } from '../../content/load-pack.ts';
import type { Pack } from '../../content/pack.ts';
import { InputError, type Problem } from '../../content/problem.ts';

export interface Review {
  /** Present unless there are problems. */
  pack?: Pack;
  /** They stop the content from loading. */
  problems: Problem[];
  /** The content loads, but a visitor would meet the fault. */
  warnings: Problem[];
}

export interface ReviewOptions {
  persona?: string;
  holdings?: Holdings;
}

export function reviewContent(texts: ReadonlyMap<string, string>, options: ReviewOptions = {}): Review {
  try {
    return { pack: loadPack(texts, options.persona, options.holdings), problems: [], warnings: [] };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems, warnings: [] };
    throw error;
  }
}
