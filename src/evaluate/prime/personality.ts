import { TRAITS, type Trait } from '../../content/schema/evaluation.ts';
import { sum } from '../../engine/sum.ts';
import type { Tone } from './tone-reader.ts';

/** Each trait from 0 to 1. */
export type Profile = Record<Trait, number>;

/** Most sentences show nothing of a trait, so each counts as much as it leans either way. */
export function profileOf(tones: Tone[]): Profile {
  const levelOf = (trait: Trait): number => {
    const leanings = tones.map((tone) => tone[trait]);
    const evidence = sum(leanings.map(Math.abs));
    return evidence === 0 ? 0.5 : (1 + sum(leanings.map((each) => each * Math.abs(each))) / evidence) / 2;
  };
  return Object.fromEntries(TRAITS.map((trait) => [trait, levelOf(trait)])) as Profile;
}

/** PCI: 1 when she is as described, and 0 when she is as far from it as can be on every trait. */
export function personalityScore(expected: Profile, observed: Profile): number {
  const gaps = TRAITS.map((trait) => Math.abs(expected[trait] - observed[trait]));
  const widest = TRAITS.map((trait) => Math.max(expected[trait], 1 - expected[trait]));
  return 1 - sum(gaps) / sum(widest);
}
