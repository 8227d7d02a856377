import { RateLimiter } from 'limiter';
import { Late } from '../engine/narrate/late.ts';
import type { HeadsetMessage, ServerMessage } from '../protocol/messages.ts';
import type { ClipMessage } from '../protocol/sound-frames.ts';
import type { Ladder } from './ladder/ladder.ts';
import { MicrophoneBuffer } from './microphone-buffer.ts';
import type { Services } from './services.ts';
import type { SpeechService } from './speech-service.ts';

/** A call is a wording, a sentence voiced or a pause recognised. A talkative visitor makes about 100 a minute. */
export const CALL_LIMITS = { perMinute: 240, atOnce: 8, longestMs: 60_000 } as const;

type Send = (message: ServerMessage | ClipMessage) => void;

/** The server's side of one headset's socket. */
export class HeadsetSession {
  readonly microphone = new MicrophoneBuffer();
  readonly #speech: SpeechService;
  readonly #ladder: Ladder;
  readonly #send: Send;
  readonly #subscriptions: (() => void)[];
  readonly #calls = new Map<number, AbortController>();
  readonly #allowance = new RateLimiter({ tokensPerInterval: CALL_LIMITS.perMinute, interval: 'minute' });

  constructor({ speech, ladder }: Services, send: Send) {
    this.#speech = speech;
    this.#ladder = ladder;
    this.#send = send;
    const tellAbilities = (): void =>
      send({ type: 'abilities', abilities: { ...ladder.abilities, ...speech.abilities } });
    tellAbilities();
    this.#subscriptions = [speech.onReady(tellAbilities), ladder.onChange(tellAbilities)];
  }

  receive(message: Exclude<HeadsetMessage, { type: 'floor' }>): void {
    switch (message.type) {
      case 'word':
        void this.#answer(message.call, (signal) => this.#word(message, signal));
        return;
      case 'ping':
        this.#send({ type: 'done', call: message.call });
        return;
      case 'probe':
        void this.#answer(message.call, () => this.#ladder.vouchFor(message.tier));
        return;
      case 'recognise':
        void this.#answer(message.call, async (signal) => {
          const text = await this.#speech.recognise(this.microphone.samples(), message.language, signal);
          this.#send({ type: 'text', call: message.call, text });
        });
        return;
      case 'forget':
        this.microphone.forget();
        return;
      case 'voice':
        void this.#answer(message.call, async (signal) => {
          const { bytes } = await this.#speech.voice(message, signal);
          this.#send({ type: 'clip', call: message.call, bytes });
        });
        return;
      case 'cancel':
        this.#calls
          .get(message.call)
          ?.abort(message.late ? new Late('a headset waited past its deadline') : undefined);
        return;
      default:
        message satisfies never;
    }
  }

  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.microphone.forget();
    for (const call of this.#calls.values()) call.abort();
  }

  /** Runs one call within the limits, and ends it with `done` or `failed` unless the headset cancelled it. */
  async #answer(call: number, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (
      this.#calls.has(call) ||
      this.#calls.size >= CALL_LIMITS.atOnce ||
      !this.#allowance.tryRemoveTokens(1)
    ) {
      const cause = `over the limit of ${CALL_LIMITS.atOnce} calls at once and ${CALL_LIMITS.perMinute} a minute`;
      this.#send({ type: 'failed', call, cause });
      return;
    }
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), CALL_LIMITS.longestMs);
    this.#calls.set(call, controller);
    try {
      await work(controller.signal);
      this.#send({ type: 'done', call });
    } catch (error) {
      if (!controller.signal.aborted) this.#send({ type: 'failed', call, cause: (error as Error).message });
    } finally {
      clearTimeout(timer);
      this.#calls.delete(call);
    }
  }

  async #word(
    { call, tier, request }: Extract<HeadsetMessage, { type: 'word' }>,
    signal: AbortSignal,
  ): Promise<void> {
    for await (const text of this.#ladder.word(tier, request, signal))
      this.#send({ type: 'text', call, text });
  }
}
