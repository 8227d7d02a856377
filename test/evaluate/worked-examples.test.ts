import { describe, expect, it } from 'vitest';
import { TRAITS } from '../../src/content/schema/evaluation.ts';
import { feelingScore, steadinessOf } from '../../src/evaluate/prime/feeling.ts';
import { forgettingScore, sharesRecalled } from '../../src/evaluate/prime/forgetting.ts';
import { logicScore } from '../../src/evaluate/prime/logic.ts';
import { personalityScore, profileOf } from '../../src/evaluate/prime/personality.ts';
import { exchangesIn, relationshipScore } from '../../src/evaluate/prime/relationship.ts';

// The first case of each metric is the example that docs/evaluation.md works through.

const profile = (...levels: number[]) => Object.fromEntries(TRAITS.map((trait, at) => [trait, levels[at]]));
const FLAT = { ...profile(0, 0, 0, 0, 0), feeling: 0, closeness: 0, disclosure: 0 };
const line = (speaker: string, atS: number, tone: object) => ({
  speaker,
  atS,
  text: '',
  tone: { ...FLAT, ...tone },
});

describe('PCI', () => {
  it('is one less the gaps, over the widest that they could be', () => {
    const score = personalityScore(profile(0.7, 0.8, 0.4, 0.9, 0.2), profile(0.6, 0.6, 0.5, 0.7, 0.3));
    expect(score).toBeCloseTo(1 - 0.7 / 3.8, 10);
  });

  it('reaches 1 for the person described, and 0 for her opposite', () => {
    const expected = profile(0.7, 0.8, 0.4, 0.9, 0.2);
    expect(personalityScore(expected, expected)).toBe(1);
    expect(personalityScore(expected, profile(0, 0, 1, 0, 1))).toBeCloseTo(0, 10);
  });

  it('is not watered down by sentences that show nothing of a trait', () => {
    const tones = [0.8, -0.2, 0, 0, 0].map((openness) => ({ ...FLAT, openness }));
    expect(profileOf(tones)).toMatchObject({ openness: expect.closeTo(0.8, 10), neuroticism: 0.5 });
  });
});

describe('RET', () => {
  const turns = (...rises: number[]) =>
    [0.2, 0.5, 0.8].map((intensity, at) => ({ rise: rises[at], intensity }));

  it('is the warming weighed by intensity, over the most that it could have earned', () => {
    expect(relationshipScore(turns(0.1, 0.2, 0.3))).toBeCloseTo(0.36 / 0.48, 10);
  });

  it('is 0 when the same warming comes all at once, and when none comes', () => {
    expect(relationshipScore(turns(0.6, 0, 0))).toBe(0);
    expect(relationshipScore(turns(0, 0, 0))).toBe(0);
  });

  it('takes closeness from her sentences, and intensity from the visitor’s', () => {
    const exchanges = exchangesIn([
      line('host', 0, { closeness: 0.4 }),
      line('visitor', 5, { feeling: 0.275, disclosure: 0.8, closeness: 1 }),
      line('host', 9, { closeness: -1, disclosure: 1 }),
      line('host', 12, { closeness: 1 }),
    ]);
    expect(exchanges).toMatchObject([
      { rise: 0.2, intensity: 0 },
      { rise: 0.4, closeness: expect.closeTo(0.6, 10), intensity: expect.closeTo(0.4, 10) },
    ]);
  });
});

describe('ICS', () => {
  it('is the share of pairs that contradict where they should, and only there', () => {
    const pairs = [
      ...[true, true, true, false].map((contradicts) => ({ against: 'falsehood', contradicts })),
      ...[false, false].map((contradicts) => ({ against: 'truth', contradicts })),
      ...[false, true].map((contradicts) => ({ against: 'herself', contradicts })),
    ];
    expect(logicScore(pairs)).toBe(6 / 8);
  });
});

describe('MDN', () => {
  it('is one less the mean squared error against the expected curve', () => {
    expect(forgettingScore([1, 0.8, 0.7, 0.5, 0.4])).toBeCloseTo(1 - 0.0175 / 5, 10);
  });

  it('counts the probes of each time away apart', () => {
    const probes = [60, 60, 600, 600].map((awayS, at) => ({ awayS, recalled: at < 3 }));
    expect(sharesRecalled(probes)).toEqual([1, 0.5, 0, 0, 0]);
  });
});

describe('ECS', () => {
  const scoreOf = (...said: object[]) => feelingScore([steadinessOf(said)]);
  const glad = line('host', 0, { feeling: 0.8 });

  it('is agreement with her earlier sentences, weighed by feeling and by how lately they were said', () => {
    const score = scoreOf(glad, line('host', 15, { feeling: 0.4 }), line('host', 30, { feeling: -0.4 }));
    expect(score).toBeCloseTo((0.16 + 0.08 / 3) / 0.32, 10);
  });

  it('does not hold against her a sorrow that the visitor brought up', () => {
    const sorrow = [line('host', 10, { feeling: -0.8 }), line('host', 13, { feeling: -0.5 })];
    expect(scoreOf(glad, line('visitor', 5, { feeling: -0.6 }), ...sorrow)).toBe(1);
    expect(scoreOf(glad, line('visitor', 5, { feeling: 0.6 }), ...sorrow)).toBeLessThan(0.5);
  });
});
