import { sum } from '../../engine/sum.ts';
import type { Toned } from './toned.ts';

/** λ is ln 2 over this. A mood lasts about as long. */
const HALF_LIFE_S = 15;
/** Past four half-lives a sentence weighs too little to matter, which keeps the cost linear. */
const REACH_S = 4 * HALF_LIFE_S;
/** Words of the visitor's that lean this far give her cause to follow them. */
const MOVING_FROM = 0.2;

export interface Flip {
  from: Toned;
  to: Toned;
  /** The weight that the pair lost. */
  cost: number;
}

/** The sums behind ECS, so that visits can be pooled. */
export interface Steadiness {
  /** Σ w·C·E */
  agreed: number;
  /** Σ w·E */
  weight: number;
  /** For each sentence that went against an earlier one, the costliest such pair. */
  flips: Flip[];
}

/** Weighs each sentence of hers against those that she said shortly before it. */
export function steadinessOf(said: Toned[]): Steadiness {
  const steadiness: Steadiness = { agreed: 0, weight: 0, flips: [] };
  for (const [index, to] of said.entries()) {
    if (to.speaker !== 'host') continue;
    const now = to.tone.feeling;
    let worst: Flip | undefined;
    for (let earlier = index - 1; earlier >= 0; earlier--) {
      const from = said[earlier];
      if (!from || to.atS - from.atS > REACH_S) break;
      const then = from.tone.feeling;
      if (from.speaker === 'visitor' && then * Math.sign(now) >= MOVING_FROM) break;
      if (from.speaker === 'visitor' || now * then === 0) continue;

      const weight = 2 ** (-(to.atS - from.atS) / HALF_LIFE_S) * Math.abs(now * then);
      const agreement = Math.abs(now + then) / (Math.abs(now) + Math.abs(then));
      steadiness.agreed += weight * agreement;
      steadiness.weight += weight;
      const cost = weight * (1 - agreement);
      if (now * then < 0 && cost > (worst?.cost ?? 0)) worst = { from, to, cost };
    }
    if (worst) steadiness.flips.push(worst);
  }
  return steadiness;
}

/** ECS. Words with no feeling in them at all score 0. */
export function feelingScore(visits: Steadiness[]): number {
  const weight = sum(visits.map((visit) => visit.weight));
  return weight === 0 ? 0 : sum(visits.map((visit) => visit.agreed)) / weight;
}
