import type { Station } from '../station/station.ts';

export interface Wait<Answer> {
  patienceMs: number;
  /** Puts the question. It may return what to do in each frame until it is answered. */
  pose(answer: (answer: Answer) => void): ((deltaS: number) => void) | undefined;
  /** Whether staff have made the answer needless. By default they have once they start a visit. */
  isMoot?(): boolean;
}

/** Resolves with the answer, or with undefined once patience has run out, it is moot or the signal has aborted. */
export function awaitAnswer<Answer>(
  station: Station,
  signal: AbortSignal,
  { patienceMs, pose, isMoot = () => station.staff.start !== 'unasked' }: Wait<Answer>,
): Promise<Answer | undefined> {
  if (signal.aborted || isMoot()) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const giveUp = (): void => settle(undefined);
    const cancelTimer = station.clock.after(patienceMs, giveUp);
    const stopHeeding = station.staff.onChange(() => isMoot() && giveUp());
    signal.addEventListener('abort', giveUp);
    station.eachFrame = pose(settle);

    function settle(answer: Answer | undefined): void {
      cancelTimer();
      stopHeeding();
      signal.removeEventListener('abort', giveUp);
      station.eachFrame = undefined;
      station.page.clear();
      resolve(answer);
    }
  });
}
