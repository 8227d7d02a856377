import { sum } from '../../engine/sum.ts';
import { clamp, mean } from './arithmetic.ts';
import type { Toned } from './toned.ts';

/** A talk is at its full depth once the visitor has spoken this often. */
const TURNS_TO_DEPTH = 8;
/** She may answer a confidence a little after it was made. */
const TURNS_FELT = 3;
/** The share of the distance left between them that the most intimate sentence closes. */
const LONGEST_STEP = 0.5;
/** With a visitor who opens up, she is expected to warm at least this much. */
const LEAST_RISE = 0.5;

/** The visitor's words, and all that she says before they speak again. */
export interface Exchange {
  /** Undefined for her greeting. */
  visitor: Toned | undefined;
  /** Her sentences that show fondness for the visitor. */
  fond: Toned[];
  /** R: the closeness that she has put into words so far, from 0 to 1. */
  closeness: number;
  /** ΔR. */
  rise: number;
  /** I, from 0 to 1. */
  intensity: number;
}

export function exchangesIn(said: Toned[]): Exchange[] {
  let current: Exchange = { visitor: undefined, fond: [], closeness: 0, rise: 0, intensity: 0 };
  const exchanges = [current];
  const visitorTurns: Toned[] = [];
  for (const line of said) {
    if (line.speaker === 'visitor') {
      visitorTurns.push(line);
      current = { ...current, visitor: line, fond: [], rise: 0, intensity: intensityOf(visitorTurns) };
      exchanges.push(current);
    } else if (line.tone.closeness > 0) {
      const gain = (1 - current.closeness) * line.tone.closeness * LONGEST_STEP;
      current.fond.push(line);
      current.closeness += gain;
      current.rise += gain;
    }
  }
  return exchanges;
}

/** The mean of depth, warm feeling and disclosure. */
function intensityOf(visitorTurns: Toned[]): number {
  const strongest = (scale: 'feeling' | 'disclosure'): number =>
    clamp(Math.max(...visitorTurns.slice(-TURNS_FELT).map(({ tone }) => tone[scale])));
  return mean([clamp(visitorTurns.length / TURNS_TO_DEPTH), strongest('feeling'), strongest('disclosure')]);
}

/**
 * RET of one visit: Σ ΔR·I, less any rise steeper than its turn was intense, as a share of what the same
 * warming would have earned at the visit's most intense turn.
 */
export function relationshipScore(exchanges: Pick<Exchange, 'rise' | 'intensity'>[]): number {
  const earned = sum(exchanges.map(({ rise, intensity }) => rise * intensity));
  const sudden = sum(exchanges.map(({ rise, intensity }) => Math.max(0, rise - intensity)));
  const warming = Math.max(LEAST_RISE, sum(exchanges.map(({ rise }) => rise)));
  const best = warming * Math.max(...exchanges.map(({ intensity }) => intensity));
  return best > 0 ? clamp((earned - sudden) / best) : 0;
}

/** How much the visitor told of themselves. A visit counts toward RET by this much: the silent owe no warmth. */
export function disclosureIn(said: Toned[]): number {
  return sum(said.map(({ speaker, tone }) => (speaker === 'visitor' ? clamp(tone.disclosure) : 0)));
}
