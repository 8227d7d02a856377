import type { Statement } from 'better-sqlite3';
import type { WaitStage } from '../../protocol/records.ts';
import type { Period } from '../../protocol/reports.ts';
import type { Arrival } from '../records/visits.ts';
import type { Store } from '../store/open-store.ts';
import { bucketOf } from './wait-buckets.ts';

type Measure =
  | 'language'
  | 'audience'
  | 'finished'
  | 'finished-seconds'
  | 'left-in-phase'
  | 'left-in-activity'
  | 'mission'
  | 'tier'
  | WaitStage;

type Mark = [measure: Measure, of: string, amount?: number];

function marksOf({ visit, record: { body, atMs } }: Arrival): Mark[] {
  switch (body.type) {
    case 'begun':
      return [
        ['language', visit.language],
        ['audience', visit.audience],
      ];
    case 'line':
      return [['tier', body.tier]];
    case 'mission':
      return [['mission', body.mission]];
    case 'wait':
      return [[body.stage, String(bucketOf(body.ms))]];
    case 'ended':
      if (body.ending !== 'finished')
        return [visit.activity ? ['left-in-activity', visit.activity] : ['left-in-phase', visit.phase]];
      return [
        ['finished', ''],
        ['finished-seconds', '', Math.max(0, Math.round((atMs - visit.beganAtMs) / 1000))],
      ];
    default:
      return [];
  }
}

export class Tallies {
  readonly #store: Store;
  readonly #add: Statement<[Measure, string, string, number]>;

  constructor(store: Store) {
    this.#store = store;
    this.#add = store.prepare(
      'INSERT INTO tallies VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET total = total + excluded.total',
    );
  }

  /** All of a visit counts on the day that it began. */
  count(arrival: Arrival): void {
    for (const [measure, of, amount = 1] of marksOf(arrival))
      this.#add.run(measure, arrival.visit.day, of, amount);
  }

  totals(measure: Measure, by: 'day' | 'of', { from, to }: Period): Map<string, number> {
    const sums = this.#store.prepare<[Measure, string, string], [string, number]>(
      `SELECT ${by}, sum(total) FROM tallies WHERE measure = ? AND day BETWEEN ? AND ? GROUP BY ${by}`,
    );
    return new Map(sums.raw().all(measure, from, to));
  }
}
