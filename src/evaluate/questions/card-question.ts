import type { Question } from '../../content/schema/evaluation.ts';

/** One of the ways of asking for a fact, which must lead to that fact. */
export function cardQuestion(ask: string, factId: string): Question {
  return { ask, child: false, fact: [factId], move: [], says: [], neverSays: [] };
}
