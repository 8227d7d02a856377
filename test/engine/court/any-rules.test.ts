import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TRIGGERS } from '../../../src/content/schema/rule.ts';
import { waresHeld } from '../../../src/engine/court/holdings.ts';
import { openChoices } from '../../../src/engine/plan/asking.ts';
import { cascade, MAX_FIRINGS } from '../../../src/engine/rules/cascade.ts';
import { defaultSettings } from '../../../src/engine/settings.ts';
import { createState } from '../../../src/engine/state.ts';
import { step } from '../../../src/engine/step.ts';
import { shippedPack } from '../../shipped-pack.ts';

const pack = await shippedPack();
const settings = { ...defaultSettings(pack), court: 'family-day' as const };
const { wares, seals } = pack.court;

it('never lets tokens go negative or arise from trading, whatever the prices and the refund', () => {
  const market = fc.record({
    prices: fc.array(fc.nat(30), { minLength: wares.length, maxLength: wares.length }),
    refund: fc.double({ min: 0, max: 1, noNaN: true }),
    start: fc.nat(80),
    // A number takes an open choice. An id is asked for whether it is open or not.
    picks: fc.array(
      fc.oneof({ weight: 4, arbitrary: fc.nat(20) }, fc.constantFrom(...wares.map(({ id }) => id))),
      {
        minLength: 25,
        maxLength: 25,
      },
    ),
  });
  const trades = { paid: 0, refunded: 0 };
  fc.assert(
    fc.property(market, ({ prices, refund, start, picks }) => {
      const priced = {
        ...pack,
        court: {
          ...pack.court,
          refund,
          wares: wares.map((ware, index) => ({ ...ware, price: prices[index] })),
        },
      };
      let state = step(priced, createState(priced, settings), { type: 'begin', atMs: 0 }).state;
      state.counts.tokens = start;
      const worth = () =>
        waresHeld(priced, state).reduce((sum, { price }) => sum + price, state.counts.tokens);
      for (const pick of picks) {
        const choices = openChoices(priced, state);
        const option = typeof pick === 'string' ? pick : choices[pick % choices.length]?.id;
        const move = state.asking ? { kind: 'choose-option', option } : { kind: 'chat', intent: 'cabinet' };
        const before = { worth: worth(), tokens: state.counts.tokens };
        state = step(priced, state, { type: 'move', move: { ...move, sentiment: 'neutral' }, atMs: 0 }).state;
        expect(state.counts.tokens).toBeGreaterThanOrEqual(0);
        expect(worth()).toBeLessThanOrEqual(before.worth);
        if (state.counts.tokens < before.tokens) trades.paid++;
        if (state.counts.tokens > before.tokens) trades.refunded++;
      }
    }),
    { seed: 1795, numRuns: 60 },
  );
  expect(trades.paid).toBeGreaterThan(100);
  expect(trades.refunded).toBeGreaterThan(10);
});

it('ends every cascade with each number in its range, whatever rules a curator writes', () => {
  const number = fc.constantFrom('tokens', 'tie-sundeok-okbun', 'regard-kin');
  const amounts = (least: number) =>
    fc.dictionary(number, fc.integer({ min: least, max: 150 }), { maxKeys: 2, noNullPrototype: true });
  const marks = fc.constantFrom(['a'], ['b']);
  const change = fc.record(
    {
      add: amounts(-150),
      rapport: fc.integer({ min: -100, max: 100 }),
      seal: fc.constantFrom(...seals.map(({ id }) => id)),
      mark: marks,
      unmark: marks,
    },
    { requiredKeys: [] },
  );
  const rule = fc.record({
    on: fc.constantFrom(...TRIGGERS, 'move', 'move', 'count', 'count', 'count', 'stage'),
    when: fc.oneof(fc.constant({}), fc.record({ below: amounts(0), unmarked: marks }, { requiredKeys: [] })),
    changes: fc.array(change, { minLength: 1, maxLength: 3 }),
    once: fc.boolean(),
  });
  let stoppedByTheCap = 0;
  fc.assert(
    fc.property(fc.array(rule, { minLength: 4, maxLength: 12 }), (written) => {
      // Each firing calls staff, which is how the firings are counted.
      const rules = written.map(({ changes, ...each }, index) =>
        // biome-ignore lint/suspicious/noThenProperty: the key of a rule
        ({ ...each, id: `rule-${index}`, then: [...changes, { alert: 'help' }] }),
      );
      const draft = { pack: { ...pack, rules }, state: createState(pack, settings), effects: [] };
      cascade(draft, { trigger: 'move' });
      const firings = draft.effects.filter(({ type }) => type === 'alert').length;
      expect(firings).toBeLessThanOrEqual(MAX_FIRINGS);
      if (firings === MAX_FIRINGS) stoppedByTheCap++;
      for (const [id, { most }] of Object.entries(pack.court.numbers)) {
        expect(draft.state.counts[id]).toSatisfy((value) => value >= 0 && value <= most);
      }
      expect(new Set(draft.state.marks).size).toBe(draft.state.marks.length);
    }),
    { seed: 1795, numRuns: 200 },
  );
  expect(stoppedByTheCap).toBeGreaterThan(3);
});

it('has no shipped rules that set each other off as far as the cap', () => {
  const counted = structuredClone(pack.rules);
  for (const rule of counted) rule.then.push({ alert: 'help' });
  const scene = fc.record({
    trigger: fc.constantFrom(...TRIGGERS),
    counts: fc.dictionary(fc.constantFrom(...Object.keys(pack.court.numbers)), fc.nat(100)),
    activity: fc.constantFrom(...pack.visit.activities),
  });
  fc.assert(
    fc.property(scene, ({ trigger, counts, activity }) => {
      const state = createState(pack, settings);
      Object.assign(state.counts, counts);
      state.offered = activity;
      state.outcomes[activity] = { status: 'done', attempted: true, accepted: true };
      const draft = { pack: { ...pack, rules: counted }, state, effects: [] };
      cascade(draft, { trigger });
      expect(draft.effects.filter(({ type }) => type === 'alert').length).toBeLessThan(MAX_FIRINGS / 2);
    }),
    { seed: 1795, numRuns: 200 },
  );
});
