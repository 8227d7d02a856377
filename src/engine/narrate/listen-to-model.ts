import type { Standard } from '../gate/check-sentence.ts';
import { type Checked, Gate } from '../gate/gate.ts';
import type { Clock } from '../visit/clock.ts';
import { Late } from './late.ts';
import type { Narrator, WordingRequest } from './narrator.ts';

export const DEADLINES_MS = {
  /** From asking to the first speakable sentence, for all tiers together. Pings and half sentences do not reset it. */
  first: 2500,
  /** Between sentences, while she is saying the one before. */
  later: 5000,
} as const;

export interface Listening {
  clock: Clock;
  signal: AbortSignal;
  /** How long the first sentence may take. */
  withinMs: number;
}

/** Yields a model's sentences as the gate checks them, up to the first that it stops. Throws if it is late. */
export async function* listenToModel(
  narrator: Narrator,
  request: WordingRequest,
  standard: Standard,
  { clock, signal, withinMs }: Listening,
): AsyncGenerator<Checked> {
  signal.throwIfAborted();
  const gate = new Gate(standard);
  const call = new AbortController();
  const hangUp = (): void => call.abort(signal.reason);
  signal.addEventListener('abort', hangUp);
  // Raced against each read, so that a narrator that ignores its signal cannot hold her up.
  const hungUp = new Promise<never>((_, reject) => {
    call.signal.addEventListener('abort', () => reject(call.signal.reason));
  });
  hungUp.catch(() => {});
  const arm = (delayMs: number): (() => void) =>
    clock.after(delayMs, () =>
      call.abort(new Late(`nothing speakable came within ${Math.round(delayMs)} ms`)),
    );

  let disarm = arm(withinMs);
  try {
    const stream = narrator.word(request, call.signal)[Symbol.asyncIterator]();
    for (let isDone = false; !isDone; ) {
      const next = await Promise.race([stream.next(), hungUp]);
      isDone = !!next.done;
      for (const checked of next.done ? gate.end() : gate.push(next.value)) {
        disarm();
        disarm = arm(DEADLINES_MS.later);
        yield checked;
        if (checked.stop) return;
      }
    }
  } finally {
    disarm();
    signal.removeEventListener('abort', hangUp);
    call.abort();
  }
}
