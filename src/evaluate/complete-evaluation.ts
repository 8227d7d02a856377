import type { Pack } from '../content/pack.ts';
import type { Claim, EvaluationFile, Question, Visitor } from '../content/schema/evaluation.ts';
import { defaultClaims } from './prime/default-claims.ts';
import type { Profile } from './prime/personality.ts';
import { cardQuestion } from './questions/card-question.ts';
import { spread } from './spread.ts';
import { defaultVisitors } from './visitors/default-visitors.ts';

const MOST_DEFAULT_FACTS = 40;

/** All that an evaluation will put her through. */
export interface Evaluation {
  questions: Question[];
  visitors: Visitor[];
  claims: Claim[];
  /** Left out, it is read from the description in her persona file. */
  personality?: Profile;
}

/** Makes from her other files each part that the curator has not written. */
export function completeEvaluation(pack: Pack, written: EvaluationFile): Evaluation {
  const cards = spread(pack.facts, MOST_DEFAULT_FACTS).flatMap(({ id, asks }) =>
    Object.values(asks).flatMap((ways) => ways.slice(0, 1).map((ask) => cardQuestion(ask, id))),
  );
  return {
    questions: written.questions ?? cards,
    visitors: written.visitors ?? defaultVisitors(pack),
    claims: written.claims ?? defaultClaims(pack),
    personality: written.personality,
  };
}
