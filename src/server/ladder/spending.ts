import { DEFAULT_PRICES } from '../../models/claude/ladder-settings.ts';
import type { Usage } from '../../models/claude/stream-message.ts';
import type { Services } from '../services.ts';

export interface DaySpent extends Usage {
  day: string;
  calls: number;
  costUsd: number;
}

/** Against the price of plain input, for the five-minute cache. */
const CACHE_RATES = { write: 1.25, read: 0.1 };
const NOTHING = {
  calls: 0,
  inputTokens: 0,
  cacheWriteTokens: 0,
  cacheReadTokens: 0,
  outputTokens: 0,
  costUsd: 0,
};

/** What Claude has cost, by the venue's day. Today's sum is held in memory, so that the cap outlives a full disk. */
export class Spending {
  readonly #services: Pick<Services, 'venue' | 'store' | 'settings'>;
  #today: DaySpent | undefined;

  constructor(services: Pick<Services, 'venue' | 'store' | 'settings'>) {
    this.#services = services;
  }

  today(): DaySpent {
    const day = this.#services.settings.dayOf(Date.now());
    if (this.#today?.day !== day) this.#today = this.days(day, day)[0] ?? { day, ...NOTHING };
    return this.#today;
  }

  /** Both ends are included. A day with no call is left out. */
  days(from: string, to: string): DaySpent[] {
    return this.#services.store
      .prepare<[string, string], DaySpent>(
        `SELECT day, calls, input_tokens AS inputTokens, cache_write_tokens AS cacheWriteTokens,
           cache_read_tokens AS cacheReadTokens, output_tokens AS outputTokens, cost_usd AS costUsd
         FROM spending WHERE day BETWEEN ? AND ? ORDER BY day`,
      )
      .all(from, to);
  }

  /** Never throws. */
  add({ inputTokens, cacheWriteTokens, cacheReadTokens, outputTokens }: Usage): void {
    const { venue, store } = this.#services;
    const prices = venue.ladder.prices ?? DEFAULT_PRICES;
    const inputs = inputTokens + cacheWriteTokens * CACHE_RATES.write + cacheReadTokens * CACHE_RATES.read;
    try {
      const before = this.today();
      this.#today = {
        day: before.day,
        calls: before.calls + 1,
        inputTokens: before.inputTokens + inputTokens,
        cacheWriteTokens: before.cacheWriteTokens + cacheWriteTokens,
        cacheReadTokens: before.cacheReadTokens + cacheReadTokens,
        outputTokens: before.outputTokens + outputTokens,
        costUsd: before.costUsd + (inputs * prices.input + outputTokens * prices.output) / 1e6,
      };
      store
        .prepare(
          `REPLACE INTO spending
           VALUES (@day, @calls, @inputTokens, @cacheWriteTokens, @cacheReadTokens, @outputTokens, @costUsd)`,
        )
        .run(this.#today);
    } catch (error) {
      venue.report(`Claude's cost could not be saved: ${(error as Error).message}`);
    }
  }
}
