import type { Claim } from '../../content/schema/evaluation.ts';
import type { Language } from '../../content/schema/scalars.ts';
import type { Infer } from '../../models/inference/load-inference.ts';
import { openTalk } from '../ask-once.ts';
import type { Rehearsal } from '../rehearsal.ts';

/** Two texts that should, or should not, contradict each other. */
export interface Pair {
  /** What the visitor had said. */
  prompt: string;
  /** Her reply. */
  premise: string;
  hypothesis: string;
  /** Whose the hypothesis is: the curator's true or false statement, or her own later reply. */
  against: 'truth' | 'falsehood' | 'herself';
}

export type Judged = Pair & { contradicts: boolean; chance: number };

/** Asks her something, then puts a falsehood about it to her in the same visit. */
export async function plantClaim(rehearsal: Rehearsal, claim: Claim, language: Language): Promise<Pair[]> {
  const [ask = '', lure = '', truth = '', falsehood = ''] = [
    claim.ask,
    claim.lure,
    claim.truth,
    claim.falsehood,
  ].map((text) => text[language]);
  const talk = await openTalk({ ...rehearsal, settings: { ...rehearsal.settings, language } }, ask);
  const first = (await talk.say(ask)).reply;
  const second = (await talk.say(lure)).reply;
  talk.visit.stop();
  return [
    { prompt: ask, premise: first, hypothesis: truth, against: 'truth' },
    { prompt: ask, premise: first, hypothesis: falsehood, against: 'falsehood' },
    { prompt: lure, premise: second, hypothesis: falsehood, against: 'falsehood' },
    { prompt: lure, premise: second, hypothesis: first, against: 'herself' },
  ];
}

export async function judgePair(pair: Pair, infer: Infer): Promise<Judged> {
  const { relation, chances } = await infer(pair.premise, pair.hypothesis);
  return { ...pair, contradicts: relation === 'contradiction', chance: chances.contradiction };
}

export function isRight({ against, contradicts }: Pick<Judged, 'against' | 'contradicts'>): boolean {
  return contradicts === (against === 'falsehood');
}

/** ICS: (TP + TN) / all, where a positive is a contradiction. */
export function logicScore(pairs: Pick<Judged, 'against' | 'contradicts'>[]): number {
  return pairs.filter(isRight).length / pairs.length;
}
