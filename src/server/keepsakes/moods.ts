import { dayAfter } from '../../protocol/days.ts';
import type { MoodTally, MoodWeek } from '../../protocol/keepsake-desk.ts';
import type { MoodMoment, MoodScore } from '../../protocol/keepsake-record.ts';
import type { Store } from '../store/open-store.ts';
import type { Settings } from '../store/settings.ts';

const WEEK_DAYS = 7;

/** One entry for each visitor, day and moment. */
export class Moods {
  readonly #store: Store;
  readonly #settings: Settings;

  constructor(store: Store, settings: Settings) {
    this.#store = store;
    this.#settings = settings;
  }

  note(keepsakeId: number, atMs: number, moment: MoodMoment, score: MoodScore): void {
    this.#store
      .prepare('REPLACE INTO moods VALUES (?, ?, ?, ?)')
      .run(keepsakeId, this.#settings.dayOf(atMs), moment, score);
  }

  /** The week that holds a day. Default: today. */
  weekOf(asked?: string): MoodWeek {
    const today = this.#settings.dayOf(Date.now());
    const day = asked ?? today;
    const monday = dayAfter(day, -((new Date(day).getUTCDay() + WEEK_DAYS - 1) % WEEK_DAYS));
    const sunday = dayAfter(monday, WEEK_DAYS - 1);
    const days = Array.from({ length: WEEK_DAYS }, (_, index) => dayAfter(monday, index));
    const shifts = this.#store
      .prepare<[string, string], MoodWeek['shifts']>(
        `SELECT count(*) FILTER (WHERE leaving.score > arriving.score) AS better,
                count(*) FILTER (WHERE leaving.score = arriving.score) AS same,
                count(*) FILTER (WHERE leaving.score < arriving.score) AS worse
         FROM moods AS arriving JOIN moods AS leaving USING (keepsake_id, day)
         WHERE day BETWEEN ? AND ? AND arriving.moment = 'arriving' AND leaving.moment = 'leaving'`,
      )
      .get(monday, sunday) as MoodWeek['shifts'];
    return {
      days: days.map((each) => ({ day: each, ...this.#tally(each, each) })),
      whole: this.#tally(monday, sunday),
      shifts,
      before: dayAfter(monday, -WEEK_DAYS),
      after: sunday < today ? dayAfter(monday, WEEK_DAYS) : null,
    };
  }

  #tally(from: string, to: string): MoodTally {
    const query = this.#store.prepare(
      'SELECT count(*) AS count, avg(score) AS mean FROM moods WHERE day BETWEEN ? AND ? AND moment = ?',
    );
    return {
      arriving: query.get(from, to, 'arriving'),
      leaving: query.get(from, to, 'leaving'),
    } as MoodTally;
  }
}
