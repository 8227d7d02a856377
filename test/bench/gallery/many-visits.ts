import fc from 'fast-check';
import { DAY_MS, dayAfter } from '../../../src/protocol/days.ts';
import { WAIT_STAGES } from '../../../src/protocol/records.ts';
import { ended, line, toldVisit } from '../../server/records/told-visit.ts';
import type { TestServer } from '../../server/start-test-server.ts';

/** Stores visits by the server's own intake, spread evenly over the days up to today. Returns those days. */
export function storeVisits({ services, pairHeadset }: TestServer, count: number, days: number) {
  const { store, visits, settings, content } = services;
  const { activities, visit: plan } = content.current;
  const headsets = Array.from({ length: 12 }, () => pairHeadset().headset.id);
  const dice = fc.sample(fc.noBias(fc.nat(999)), { numRuns: 10_007, seed: 1816 });
  let thrown = 0;
  const chance = () => dice[thrown++ % dice.length] / 1000;

  store.transaction(() => {
    for (let index = 0; index < count; index++) {
      const leavesAt = chance() < 0.18 ? Math.floor(chance() ** 2 * (activities.length + 1)) : undefined;
      const bodies = [
        ...WAIT_STAGES.map((stage, order) => ({
          type: 'wait',
          stage,
          ms: [250, 700, 180][order] * (0.5 + 3 * chance() ** 3),
        })),
        line('어서 오게.', chance() < 0.7 ? 'claude' : 'script'),
        ...plan.missions
          .filter((_, order) => chance() < 0.9 - 0.12 * order)
          .map(({ id }) => ({ type: 'mission', mission: id })),
        ...(leavesAt ? [{ type: 'step', activity: activities[leavesAt - 1].id, step: 'demonstrate' }] : []),
        ended(leavesAt === undefined ? 'finished' : 'left'),
      ];
      const atMs = Math.round(
        Date.now() - chance() * DAY_MS - Math.floor((index / count) * (days - 1)) * DAY_MS,
      );
      const records = toldVisit(bodies, {
        atMs,
        language: chance() < 0.8 ? 'ko' : 'en',
        audience: chance() < 0.25 ? 'child' : 'adult',
      });
      for (const record of records)
        visits.take(headsets[index % headsets.length], {
          ...record,
          atMs: atMs + Math.round((record.seq / bodies.length) * 720_000),
        });
    }
  })();
  const to = settings.dayOf(Date.now());
  return { from: dayAfter(to, -days), to };
}
