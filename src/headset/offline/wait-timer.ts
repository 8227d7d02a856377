import type { Clock } from '../../engine/visit/clock.ts';
import type { RecordBody, WaitStage } from '../../protocol/records.ts';

/** Times how long a visitor waits for her, one stage after another. */
export class WaitTimer {
  readonly #clock: Clock;
  readonly #record: (body: RecordBody) => void;
  #stage: WaitStage | undefined;
  #sinceMs = 0;

  constructor(clock: Clock, record: (body: RecordBody) => void) {
    this.#clock = clock;
    this.#record = record;
  }

  /** Any other stage that was under way came to nothing, and is not recorded. */
  start(stage: WaitStage): void {
    this.#stage = stage;
    this.#sinceMs = this.#clock.nowMs();
  }

  abandon(stage: WaitStage): void {
    if (stage === this.#stage) this.#stage = undefined;
  }

  /** False if that stage was not under way. */
  finish(stage: WaitStage): boolean {
    if (stage !== this.#stage) return false;
    this.#stage = undefined;
    this.#record({ type: 'wait', stage, ms: Math.round(this.#clock.nowMs() - this.#sinceMs) });
    return true;
  }
}
