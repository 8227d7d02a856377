import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MOVE_KINDS, SENTIMENTS } from '../../../src/content/schema/vocabulary.ts';
import type { Happening } from '../../../src/engine/event.ts';
import { curatorSentences } from '../../../src/engine/narrate/curator-text.ts';
import { hasEnded } from '../../../src/engine/plan/position.ts';
import { defaultSettings } from '../../../src/engine/settings.ts';
import { createState, type State } from '../../../src/engine/state.ts';
import { step } from '../../../src/engine/step.ts';
import { shippedPack } from '../../shipped-pack.ts';

const pack = await shippedPack();
const tasks = pack.activities.flatMap((activity) => activity.tasks.map(({ id }) => id));
const move = fc.record({
  kind: fc.constantFrom(
    ...MOVE_KINDS.filter((kind) => kind !== 'farewell'),
    'yes',
    'choose-activity',
    'choose-option',
  ),
  sentiment: fc.constantFrom(...SENTIMENTS),
  facts: fc.constantFrom(['son'], ['no-such-fact'], []),
  activity: fc.constantFrom(...pack.visit.activities, 'no-such-activity'),
  intent: fc.constantFrom(undefined, undefined, 'cabinet', 'household', 'court-matters', 'no-such-intent'),
  option: fc.constantFrom('dasik', 'hear-okbun', 'cabinet', 'tell', 'no-such-choice'),
  language: fc.constantFrom('ko', 'en', 'ja', 'xx'),
});
const deed = fc.oneof(
  fc.record({ kind: fc.constantFrom('task' as const, 'redo' as const), task: fc.constantFrom(...tasks) }),
  fc.record({ kind: fc.constant('cue' as const), cue: fc.constantFrom('dropped', 'stroke-good') }),
  fc.constant({ kind: 'finish' as const, verdict: { accepted: false, score: 0, findings: [] } }),
);
const happening: fc.Arbitrary<Happening> = fc.oneof(
  { weight: 4, arbitrary: move.map((each) => ({ type: 'move' as const, move: each, words: 0 })) },
  { weight: 2, arbitrary: deed.map((each) => ({ type: 'deed' as const, deed: each })) },
  { weight: 6, arbitrary: fc.constant({ type: 'heard' as const, taught: [] }) },
  {
    weight: 2,
    arbitrary: fc.constantFrom<Happening>({ type: 'deadline' }, { type: 'stir' }, { type: 'rewind' }),
  },
);

it('always has a deadline, has words for every brief, leaves its input alone, and ends, whatever happens', () => {
  fc.assert(
    fc.property(fc.array(happening, { minLength: 40, maxLength: 80 }), (happenings) => {
      let state: State = createState(pack, { ...defaultSettings(pack), court: 'family-day', memoir: true });
      const take = (each: Happening, atMs: number) => {
        const before = JSON.stringify(state);
        const next = step(pack, state, { ...each, atMs });
        expect(JSON.stringify(state)).toBe(before);
        state = next.state;
        expect(state.deadlineMs === null).toBe(hasEnded(state));
        for (const { brief } of next.effects.filter((effect) => effect.type === 'speak')) {
          const reader = { language: state.language, audience: state.settings.audience, name: null };
          expect(curatorSentences(pack, brief.parts, reader)).not.toEqual([]);
        }
      };
      for (const each of [{ type: 'begin' as const }, ...happenings]) take(each, state.nowMs + 3000);
      for (let left = 60; left > 0 && !hasEnded(state); left--)
        take({ type: 'deadline' }, state.deadlineMs ?? 0);
      expect(hasEnded(state)).toBe(true);
    }),
    { seed: 1816, numRuns: 60 },
  );
});
