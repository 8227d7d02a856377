import { stringify } from 'safe-stable-stringify';
import { findLine } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import { fillerLine } from '../narrate/filler-line.ts';
import type { Line } from '../narrate/line.ts';
import { narrate } from '../narrate/narrate.ts';
import type { Narrated } from '../narrate/narrated.ts';
import type { Narrator, WordingRequest } from '../narrate/narrator.ts';
import { type Texts, wordingRequest } from '../narrate/wording-request.ts';
import type { Brief } from '../plan/brief.ts';
import { deliveryOf, factsOf } from '../plan/part-content.ts';
import type { State } from '../state.ts';
import type { Clock } from './clock.ts';
import { Narration } from './narration.ts';
import type { Notice } from './notice.ts';
import { Utterance } from './utterance.ts';
import type { Voice } from './voice.ts';

export interface SpeakerParts {
  pack: Pack;
  clock: Clock;
  voice: Voice;
  /** The models above the script, from the top of the ladder. */
  narrators: Narrator[];
  /** Times the models' deadlines. It differs from `clock` only where time is simulated and a model is real. */
  modelClock?: Clock;
  /** Nothing shows her hands, as in a terminal, so a demonstration does not wait for them. */
  wordsOnly?: boolean;
}

/** Enough to say her last answer and the question after it again. */
const BRIEFS_KEPT_FOR_REPEATING = 4;

/** Turns briefs into speech: words each, plays it, and reports what was heard. */
export class Speaker {
  readonly #parts: SpeakerParts;
  readonly #notify: (notice: Notice) => void;
  readonly #wordings = new Map<number, Line[]>();
  #early: { key: string; narration: Narration } | undefined;
  #fillers = 0;
  /** Resolves once the latest brief is fully worded. */
  worded: Promise<void> = Promise.resolve();

  constructor(parts: SpeakerParts, notify: (notice: Notice) => void) {
    this.#parts = parts;
    this.#notify = notify;
  }

  /** Starts wording a brief that may never be said. `say` takes it up if the very same brief follows. */
  prepare(brief: Brief, state: State, texts: Texts, onLine: () => void): void {
    this.discard();
    const request = wordingRequest(this.#parts.pack, state, brief, texts);
    const narration = this.#narrate(brief, request, state.pace, onLine);
    this.#early = { key: stringify([brief, request]), narration };
  }

  discard(): void {
    this.#early?.narration.cancel();
    this.#early = undefined;
  }

  say(brief: Brief, state: State, texts: Texts): Utterance {
    const { pack, voice, clock } = this.#parts;
    const request = wordingRequest(pack, state, brief, texts);
    const early = this.#early?.key === stringify([brief, request]) ? this.#early.narration : undefined;
    if (early) this.#early = undefined;
    const narration = early ?? this.#narrate(brief, request, state.pace);
    this.worded = narration.done;

    const facts = factsOf(pack, brief.parts);
    let { gesture } = deliveryOf(pack, brief.parts);
    const utterance = new Utterance({
      narration,
      voice,
      clock,
      pace: state.pace,
      leastMs: this.#parts.wordsOnly ? 0 : brief.leastMs,
      filler: request.answers ? () => this.#filler(request) : undefined,
      onNotice: this.#notify,
      onLine: (line) => {
        const now = line.filler ? (findLine(pack, 'filler')?.gesture ?? 'ponder') : gesture;
        if (!line.filler) gesture = undefined;
        if (now) this.#notify({ type: 'gesture', gesture: now });
        this.#notify({
          type: 'line',
          line,
          answers: request.answers,
          facts: line.filler ? [] : (line.facts ?? facts),
        });
      },
    });
    void utterance.done.then(() => {
      if (!utterance.wasCut) this.#keepWording(brief.id, utterance.heard);
    });
    return utterance;
  }

  #keepWording(brief: number, lines: Line[]): void {
    this.#wordings.set(brief, lines);
    for (const old of [...this.#wordings.keys()].slice(0, -BRIEFS_KEPT_FOR_REPEATING))
      this.#wordings.delete(old);
  }

  #narrate(brief: Brief, request: WordingRequest, pace: number, onLine?: () => void): Narration {
    const { pack, narrators, voice, clock, modelClock = clock } = this.#parts;
    const before = brief.repeats === null ? undefined : this.#wordings.get(brief.repeats);
    const again = before?.[0]?.language === request.language ? before : undefined;
    return new Narration(
      (signal) =>
        again?.map((line): Narrated => ({ type: 'line', line })) ??
        narrate({ pack, narrators, clock: modelClock }, brief, request, signal),
      (item, signal) => {
        if (item.type !== 'line') return;
        voice.prepare?.(item.line, pace, signal);
        onLine?.();
      },
    );
  }

  /** Whether she had to wait is no part of the visit's state, so these take turns outside it. */
  #filler(request: WordingRequest): Line | undefined {
    const { pack } = this.#parts;
    const variant = this.#fillers++ % (findLine(pack, 'filler')?.variants.length ?? 1);
    return fillerLine(pack, variant, request);
  }
}
