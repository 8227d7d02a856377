import { join } from 'node:path';
import type { Language } from '../content/schema/scalars.ts';
import type { Line } from '../engine/narrate/line.ts';
import { correctNames } from '../engine/understand/correct-names.ts';
import { sleep } from '../engine/visit/clock.ts';
import { Listeners } from '../engine/visit/listeners.ts';
import type { Speech } from '../models/speech/open-speech.ts';
import { SpeechError } from '../models/speech/speech-error.ts';
import type { Synthesiser } from '../models/speech/synthesiser.ts';
import { type Clip, VoiceStore } from '../models/speech/voice-store.ts';
import { systemClock } from '../models/system-clock.ts';
import type { Abilities } from '../protocol/messages.ts';
import { storedVoicePath } from '../protocol/voice-paths.ts';
import type { VoicedLines } from '../protocol/voiced-lines.ts';
import { toSpokenLine, VoicingAhead } from './content/voicing-ahead.ts';
import type { LiveContent } from './live-content.ts';
import { nowAndThen } from './now-and-then.ts';
import type { Venue } from './venue.ts';

/** Voicing ahead shares the processor with recognition, so it rests for this long after each live job. */
const REST_AFTER_LIVE_MS = 3000;

type Sentence = Pick<Line, 'spoken' | 'language' | 'personal'>;

/** Her hearing and her voice, for all the headsets. It has neither until the engines are open. */
export class SpeechService {
  readonly #venue: Venue;
  readonly #content: LiveContent;
  readonly #reportFailure: (line: string) => void;
  readonly #ready = new Listeners<void>();
  readonly #closing = new AbortController();
  #work: Promise<void> | undefined;
  #engines: Speech | undefined;
  #store: VoiceStore | undefined;
  #ahead: VoicingAhead | undefined;
  #restsUntilMs = 0;

  constructor(venue: Venue, content: LiveContent) {
    this.#venue = venue;
    this.#content = content;
    this.#reportFailure = nowAndThen(venue.report);
  }

  get abilities(): Pick<Abilities, 'hears' | 'speaks'> {
    return { hears: this.#engines?.recogniser !== undefined, speaks: this.#store !== undefined };
  }

  get voiced(): VoicedLines {
    return this.#ahead?.voiced ?? { voice: null, paths: [], total: 0 };
  }

  onReady(listener: () => void): () => void {
    return this.#ready.add(listener);
  }

  /** Returns at once. The engines open when the models have been fetched. */
  open(): void {
    void this.#venue.modelsFetched.then(() => {
      if (this.#closing.signal.aborted) return;
      this.#work = this.#openEngines().catch((error: Error) =>
        this.#venue.report(`Speech could not be started: ${error.message}`),
      );
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#work;
    await this.#ahead?.close();
    this.#engines?.close();
    await this.#store?.flush();
  }

  /** The words in the sound, with her world's names put right. Empty if it held none. */
  async recognise(samples: Float32Array, language: Language, signal: AbortSignal): Promise<string> {
    const recogniser = this.#engines?.recogniser;
    if (!recogniser) throw new Error('the server cannot hear');
    const { text } = await this.#live(
      'Recognition',
      signal,
      recogniser.recognise(samples, { language, signal }),
    );
    return correctNames(this.#content.current, text);
  }

  /** Whatever a headset says of a sentence, it reaches the disk only if it is one of the curator's. */
  async voice(sentence: Sentence, signal: AbortSignal): Promise<Clip> {
    if (!this.#store) throw new Error('the server has no voice');
    const personal = sentence.personal || !this.#ahead?.find(storedVoicePath(sentence));
    return this.#live('Synthesis', signal, this.#store.voice(toSpokenLine(sentence, personal), signal));
  }

  /** One of the curator's sentences, if it has been voiced. This never starts synthesis. */
  async stored(path: string): Promise<Clip | undefined> {
    const line = this.#ahead?.find(path);
    return line && this.#store?.stored(toSpokenLine(line));
  }

  async #openEngines(): Promise<void> {
    const { dataDir, report } = this.#venue;
    this.#engines = await this.#venue.openSpeech?.();
    if (!this.#engines || this.#closing.signal.aborted) return;
    for (const line of this.#engines.report) report(line);
    const { synthesiser } = this.#engines;
    if (synthesiser) {
      const store = new VoiceStore({
        synthesiser: this.#resting(synthesiser),
        folder: join(dataDir, 'voice'),
      });
      this.#store = store;
      this.#ahead = new VoicingAhead({ content: this.#content, store, synthesiser, report });
    }
    this.#ready.tell();
  }

  #resting(synthesiser: Synthesiser): Synthesiser {
    return {
      voiceId: (language) => synthesiser.voiceId(language),
      synthesise: async (text, options) => {
        const { background, signal = this.#closing.signal } = options;
        while (background && !signal.aborted && systemClock.nowMs() < this.#restsUntilMs)
          await sleep(systemClock, this.#restsUntilMs - systemClock.nowMs(), signal);
        return synthesiser.synthesise(text, options);
      },
    };
  }

  async #live<Result>(job: string, signal: AbortSignal, work: Promise<Result>): Promise<Result> {
    this.#restsUntilMs = systemClock.nowMs() + REST_AFTER_LIVE_MS;
    try {
      return await work;
    } catch (error) {
      if (signal.aborted || (error instanceof SpeechError && error.fault === 'bad-input')) throw error;
      this.#reportFailure(`${job} failed: ${(error as Error).message}`);
      // What a speech server said is for staff. It could name its address or key.
      throw new Error(`${job} failed`);
    }
  }
}
