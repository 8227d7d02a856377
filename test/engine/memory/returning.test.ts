import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../../src/content/fingerprint.ts';
import { mementoOf } from '../../../src/engine/court/memento.ts';
import { acquaintanceOf, acquaintanceSchema } from '../../../src/engine/memory/acquaintance.ts';
import { replay } from '../../../src/engine/replay.ts';
import { defaultSettings } from '../../../src/engine/settings.ts';
import { createState } from '../../../src/engine/state.ts';
import { ofType, startVisit } from '../../rehearse.ts';
import { playCourt } from '../court/play-court.ts';

const DAY_MS = 86_400_000;
const MEMORIES = [
  'When I was young we kept bees behind the school',
  'Thank you is what I never told the old ferryman who taught us to swim',
];

const first = await playCourt({
  activities: ['greeting', 'calligraphy'],
  memoir: true,
  says: { 0: ['Hello', 'My name is Ada', 'Who is your son?'] },
  answers: { memory: [MEMORIES[0], 'Yes'], 'memory-heard': [MEMORIES[1]] },
});
const { pack } = first;
const { acquaintance, texts } = acquaintanceOf(pack, first.state, first.visit.texts);

describe('her invitation to tell a memory', () => {
  it('stores each recollection as a story, whatever words it opens with', () => {
    const { stories } = mementoOf(pack, first.state, first.visit.texts);
    expect(stories.map((id) => first.visit.texts[id])).toEqual(MEMORIES);
    expect(first.state.episodes.filter(({ kind }) => kind === 'story')).toHaveLength(2);
  });

  it.each([{ memoir: false }, { memoir: true, audience: 'child' as const }])(
    'is not made with %o',
    async (settings) => {
      expect((await playCourt({ ...settings, activities: ['greeting'] })).offers).not.toContain('memory');
    },
  );
});

describe('what she remembers', () => {
  it("is plain data that holds none of the visitor's words", () => {
    const stored = JSON.stringify(acquaintance);
    expect(acquaintanceSchema.parse(JSON.parse(stored))).toEqual(acquaintance);
    expect(stored).not.toMatch(/Ada|bees| /);
    expect(texts).toEqual(expect.arrayContaining(['Ada', ...MEMORIES]));
  });

  it('has no name when no words may be kept, nor have her parting words', () => {
    expect(acquaintanceOf(pack, first.state, [])).toMatchObject({ acquaintance: { name: null }, texts: [] });
    const variant = pack.lines.farewell.variants.findIndex(({ adult }) => adult.en.includes('{name}'));
    const state = { ...first.state, parting: { kind: 'line' as const, id: 'farewell', variant, slots: {} } };
    expect(mementoOf(pack, state, first.visit.texts).partingWords).toContain('Goodbye, Ada.');
    expect(mementoOf(pack, state, []).partingWords).toMatch(/^Go safely\./);
  });

  it.each([
    [60_000, 0.92, 0.99],
    [600_000, 0.8, 0.89],
    [3_600_000, 0.65, 0.75],
    [DAY_MS, 0.4, 0.54],
  ])(
    'after %i ms holds the expected share of ordinary episodes, and always the name and stories',
    (awayMs, least, most) => {
      const states = Array.from({ length: 200 }, (_, seed) =>
        createState(pack, { ...defaultSettings(pack), seed, returning: { acquaintance, awayMs } }),
      );
      const count = (episodes, isLasting) =>
        episodes.filter(({ kind }) => ['name', 'story'].includes(kind) === isLasting).length;
      const kept = states.reduce((sum, { episodes }) => sum + count(episodes, false), 0);
      expect(kept / count(acquaintance.episodes, false) / states.length).toSatisfy(
        (share) => share > least && share < most,
      );
      expect(new Set(states.map(({ episodes }) => count(episodes, true)))).toEqual(new Set([3]));
    },
  );
});

describe('a visitor who returns', () => {
  const returning = { acquaintance, awayMs: DAY_MS };

  it('is greeted by name and title, reminded of last time, and goes on to what they have not done', async () => {
    const { said, notices, seals, offers, visit } = await playCourt({ returning, rememberedTexts: texts });
    expect(said).toMatch(
      /^Ada, my Friend of the Brush, you have come back\. Come in\. (Last time|I remember)/,
    );
    expect(said).not.toMatch(/What shall I call you|your name/);
    expect([...new Set(ofType(notices, 'step').map(({ activity }) => activity))]).toEqual(['letter', 'tea']);
    expect(seals).toEqual(['first-letter', 'first-tea', 'four-courtesies']);
    expect(offers).toEqual(['feast']);
    expect(fingerprint(replay(pack, JSON.parse(JSON.stringify(visit.log))))).toBe(
      ofType(notices, 'end')[0].state,
    );
  });

  it('finds her less warm than they left her, and warmer than a stranger does', () => {
    const { rapport } = createState(pack, { ...defaultSettings(pack), returning });
    expect(rapport).toBeLessThan(first.state.rapport);
    expect(rapport).toBeGreaterThan(pack.visit.rapport.start);
  });

  it('is told so when all that they spoke of has faded, or is gone from her files', async () => {
    const episodes = [{ kind: 'story' as const, about: 'no-such-topic', ageMs: 0, importance: 0.9 }];
    const faded = { ...returning, acquaintance: { ...acquaintance, name: null, marks: [], episodes } };
    const { notices, listening } = await startVisit({ settings: { language: 'en', returning: faded } });
    await listening();
    expect(ofType(notices, 'line').map(({ line }) => line.text)).toContain(
      'What we spoke of has slipped away from me.',
    );
  });
});
