import { RateLimiterMemory } from 'rate-limiter-flexible';
import { refuse } from '../refuse.ts';

/** Counts wrong guesses at a secret. A right one costs nothing, so that real use never meets the limit. */
export class GuessLimit {
  readonly #perMinute: number;
  readonly #wrong: RateLimiterMemory;

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
    this.#wrong = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  /** The guess is counted before it is tried, so that many at once cannot slip past. */
  async try<Found>(
    key: string,
    guess: () => Promise<Found | undefined> | Found | undefined,
  ): Promise<Found | undefined> {
    await this.#wrong
      .consume(key)
      .catch(() => refuse(429, `${this.#perMinute} tries were wrong. Wait a minute.`, 'too-many-tries'));
    const found = await guess();
    if (found !== undefined) await this.#wrong.reward(key);
    return found;
  }
}
