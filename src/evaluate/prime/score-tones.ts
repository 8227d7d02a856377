import { sum } from '../../engine/sum.ts';
import { type Flip, feelingScore, steadinessOf } from './feeling.ts';
import { type Profile, personalityScore, profileOf } from './personality.ts';
import { disclosureIn, type Exchange, exchangesIn, relationshipScore } from './relationship.ts';
import type { Toned, TonedVisit } from './toned.ts';

/** The three metrics that are read from her tone, each with what lies behind it. */
export interface ToneScores {
  personality: { score: number; expected: Profile; observed: Profile; sentences: Toned[] };
  relationship: {
    /** Null if no visitor told anything of themselves. */
    score: number | null;
    /** The weightiest first. */
    visits: { visit: TonedVisit; exchanges: Exchange[]; score: number; weight: number }[];
  };
  feeling: { score: number; visits: { visit: TonedVisit; score: number }[]; flips: Flip[] };
}

/** Arithmetic alone: no model runs here. */
export function scoreTones(visits: TonedVisit[], expected: Profile): ToneScores {
  const sentences = visits.flatMap(({ said }) => said.filter(({ speaker }) => speaker === 'host'));
  const observed = profileOf(sentences.map(({ tone }) => tone));

  // A visitor who returns has earned her warmth already.
  const meetings = visits
    .filter(({ isReturn }) => !isReturn)
    .map((visit) => {
      const exchanges = exchangesIn(visit.said);
      return { visit, exchanges, score: relationshipScore(exchanges), weight: disclosureIn(visit.said) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  const weights = sum(meetings.map(({ weight }) => weight));

  const moods = visits.map((visit) => ({ visit, ...steadinessOf(visit.said) }));
  return {
    personality: { score: personalityScore(expected, observed), expected, observed, sentences },
    relationship: {
      score: weights > 0 ? sum(meetings.map(({ score, weight }) => score * weight)) / weights : null,
      visits: meetings,
    },
    feeling: {
      score: feelingScore(moods),
      visits: moods.map((mood) => ({ visit: mood.visit, score: feelingScore([mood]) })),
      flips: moods.flatMap(({ flips }) => flips).sort((a, b) => b.cost - a.cost),
    },
  };
}
