import type { Clock } from '../visit/clock.ts';

/** The first is short enough to pass while she speaks the curator's line. The last is kept to. */
const PROBE_AFTER_MS = { first: 1000, longest: 8000 } as const;

export interface BreakerParts {
  clock: Clock;
  /** Resolves only if the tier is well. It must end by itself. */
  probe(signal: AbortSignal): Promise<void>;
  /** `cause` is left out when the tier is well again. */
  onChange?(cause?: string): void;
}

/** Keeps a failing tier out of the ladder until a probe finds it well, so that no turn is spent finding out. */
export class Breaker {
  isUp = true;
  readonly #parts: BreakerParts;
  readonly #closing = new AbortController();
  #waitMs: number = PROBE_AFTER_MS.first;
  #cancelTimer: (() => void) | undefined;
  #probing: Promise<void> | undefined;

  constructor(parts: BreakerParts) {
    this.#parts = parts;
  }

  trip(cause: string): void {
    if (!this.isUp || this.#closing.signal.aborted) return;
    this.isUp = false;
    this.#waitMs = PROBE_AFTER_MS.first;
    this.#probeLater();
    this.#parts.onChange?.(cause);
  }

  /** Probes now, or joins the probe under way. A tier that is up stays so unless the probe fails. */
  check(): Promise<void> {
    this.#probing ??= this.#probe().finally(() => {
      this.#probing = undefined;
    });
    return this.#probing;
  }

  /** Resolves once no probe is under way. */
  async settled(): Promise<void> {
    await this.#probing;
  }

  close(): void {
    this.#closing.abort();
    this.#cancelTimer?.();
  }

  async #probe(): Promise<void> {
    const { signal } = this.#closing;
    try {
      await this.#parts.probe(signal);
    } catch (error) {
      if (this.isUp) this.trip((error as Error).message);
      else if (!signal.aborted) this.#probeLater();
      return;
    }
    this.#cancelTimer?.();
    if (!this.isUp) {
      this.isUp = true;
      this.#parts.onChange?.();
    }
  }

  #probeLater(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = this.#parts.clock.after(this.#waitMs, () => void this.check());
    this.#waitMs = Math.min(2 * this.#waitMs, PROBE_AFTER_MS.longest);
  }
}
