import type { Clock } from '../../engine/visit/clock.ts';

interface Timer {
  dueMs: number;
  callback: () => void;
}

/** Fires its timers from the frame loop, as a browser may throttle a page's own during an XR session. */
export class FrameClock implements Clock {
  /** The soonest first. */
  readonly #timers: Timer[] = [];
  #pausedAtMs: number | undefined;
  #lostMs = 0;

  nowMs(): number {
    return (this.#pausedAtMs ?? performance.now()) - this.#lostMs;
  }

  /** While it is paused no time passes, so whatever runs by it goes on later as if nothing had happened. */
  setPaused(isPaused: boolean): void {
    if (isPaused) this.#pausedAtMs ??= performance.now();
    if (isPaused || this.#pausedAtMs === undefined) return;
    this.#lostMs += performance.now() - this.#pausedAtMs;
    this.#pausedAtMs = undefined;
  }

  after(delayMs: number, callback: () => void): () => void {
    const timer = { dueMs: this.nowMs() + delayMs, callback };
    this.#timers.splice(this.#timers.findLastIndex(({ dueMs }) => dueMs <= timer.dueMs) + 1, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  tick(): void {
    if (this.#pausedAtMs !== undefined) return;
    const nowMs = this.nowMs();
    // No more than were waiting, so that a timer which sets another for at once cannot stall the frame.
    for (let waiting = this.#timers.length; waiting > 0; waiting--) {
      if ((this.#timers[0]?.dueMs ?? Number.POSITIVE_INFINITY) > nowMs) return;
      this.#timers.shift()?.callback();
    }
  }
}
