/** A frame that takes this many times the usual has missed the display at least once. */
const SLOW_FROM = 1.6;
const MOST_SLOW_SHARE = 0.2;
/** About two seconds, so that one stumble does not decide it. */
const FRAMES_JUDGED = 150;
/** How fast the usual follows the frames drawn while the model rests. */
const SMOOTHING = 0.02;

/** Compares the frames drawn while the model works with those drawn while it does not. */
export class FrameWatch {
  #usualS: number | undefined;
  #busyS = 0;
  #slowS = 0;

  /** Returns true if the model is costing too many frames. */
  add(deltaS: number, isBusy: boolean): boolean {
    this.#usualS ??= deltaS;
    if (!isBusy) {
      this.#usualS += (deltaS - this.#usualS) * SMOOTHING;
      return false;
    }
    this.#busyS += deltaS;
    if (deltaS > this.#usualS * SLOW_FROM) this.#slowS += deltaS;
    if (this.#busyS < this.#usualS * FRAMES_JUDGED) return false;
    const suffers = this.#slowS > this.#busyS * MOST_SLOW_SHARE;
    this.#busyS = 0;
    this.#slowS = 0;
    return suffers;
  }
}
