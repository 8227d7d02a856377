import { z } from 'zod';
import { RECORD_LIMITS, RECORDS_FORMAT, type RecordBody } from '../../protocol/records.ts';
import type { Outbox, Waiting } from './outbox.ts';

const COURIER_TIMES = {
  /** Records are gathered for this long, so that a visit makes one request in place of many. */
  gatherMs: 5000,
  firstRetryMs: 2000,
  longestRetryMs: 60_000,
  answerWithinMs: 30_000,
};
/** A visitor or staff may be waiting on these. */
const URGENT: RecordBody['type'][] = ['begun', 'alert', 'keepsake', 'ended'];
const TOO_LARGE = 413;
const ENVELOPE_BYTES = 1000;

/** A network's sign-in page answers 200 too, so only a receipt counts. */
const receiptSchema = z.object({ refused: z.array(z.object({ cause: z.string() })) });

export type Post = (body: string, signal: AbortSignal) => Promise<Response>;

/**
 * Takes the outbox to the server, oldest first and one batch at a time. A batch is dropped only on a receipt,
 * and the server ignores a record that it has, so each is held exactly once.
 */
export class Courier {
  readonly #outbox: Outbox;
  readonly #post: Post;
  readonly #times: typeof COURIER_TIMES;
  #batchSize: number = RECORD_LIMITS.perBatch;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #rounds = Promise.resolve(true);

  constructor(outbox: Outbox, post: Post, times = COURIER_TIMES) {
    this.#outbox = outbox;
    this.#post = post;
    this.#times = times;
    outbox.onSaved((records) => {
      const isUrgent = records.some(({ body }) => URGENT.includes(body.type));
      if (isUrgent && this.#failures === 0) void this.deliver();
      else this.#deliverIn(times.gatherMs);
    });
  }

  /** Resolves with whether the outbox was emptied. If not, it tries again by itself. */
  deliver(): Promise<boolean> {
    this.#rounds = this.#rounds.then(() => this.#round());
    return this.#rounds;
  }

  #deliverIn(delayMs: number): void {
    this.#timer ??= setTimeout(() => void this.deliver(), delayMs);
  }

  #cancelTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #round(): Promise<boolean> {
    this.#cancelTimer();
    try {
      for (let batch = await this.#nextBatch(); batch.length > 0; batch = await this.#nextBatch())
        await this.#send(batch);
      this.#failures = 0;
      return true;
    } catch {
      const { firstRetryMs, longestRetryMs } = this.#times;
      const delayMs = Math.min(longestRetryMs, firstRetryMs * 2 ** this.#failures++);
      this.#cancelTimer();
      // Scattered, so that a gallery's headsets do not all return at once.
      this.#deliverIn(delayMs * (0.5 + Math.random() / 2));
      return false;
    }
  }

  async #nextBatch(): Promise<Waiting[]> {
    const waiting = await this.#outbox.oldest(this.#batchSize);
    const encoder = new TextEncoder();
    let bytes = ENVELOPE_BYTES;
    return waiting.filter(({ record }, index) => {
      bytes += encoder.encode(`${JSON.stringify(record)},`).length;
      return index === 0 || bytes <= RECORD_LIMITS.batchBytes;
    });
  }

  async #send(batch: Waiting[]): Promise<void> {
    const records = batch.map(({ record }) => record);
    const body = JSON.stringify({ format: RECORDS_FORMAT, sentAtMs: Date.now(), records });
    const response = await this.#post(body, AbortSignal.timeout(this.#times.answerWithinMs));
    // A proxy may have a lower limit than the server.
    if (response.status === TOO_LARGE && batch.length > 1) {
      this.#batchSize = Math.ceil(batch.length / 2);
      return;
    }
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    const { refused } = receiptSchema.parse(await response.json());
    for (const { cause } of refused) console.warn(`The server refused a record: ${cause}`);
    await this.#outbox.drop(Math.max(...batch.map(({ key }) => key)));
  }
}
