import { join } from 'node:path';
import type { Language } from '../content/schema/scalars.ts';
import type { Line } from '../engine/narrate/line.ts';
import { correctNames } from '../engine/understand/correct-names.ts';
import { sleep } from '../engine/visit/clock.ts';
import { Listeners } from '../engine/visit/listeners.ts';
import type { Speech } from '../models/speech/open-speech.ts';
import { SpeechError } from '../models/speech/speech-error.ts';
import type { Synthesiser } from '../models/speech/synthesiser.ts';
import { type Clip, type SpokenLine, VoiceStore } from '../models/speech/voice-store.ts';
import { systemClock } from '../models/system-clock.ts';
import type { Abilities } from '../protocol/messages.ts';
import { storedVoicePath } from '../protocol/voice-paths.ts';
import { linesToVoice } from './lines-to-voice.ts';
import type { LiveContent } from './live-content.ts';
import type { Venue } from './venue.ts';

/** Voicing ahead shares the processor with recognition, so it rests for this long after each live job. */
const REST_AFTER_LIVE_MS = 3000;
/** An engine that is down fails for every headset at once, and staff need to read of it only once. */
const REPORT_EVERY_MS = 60_000;

type Sentence = Pick<Line, 'spoken' | 'language' | 'personal'>;

/** Her hearing and her voice, for all the headsets. It has neither until the engines are open. */
export class SpeechService {
  readonly #venue: Venue;
  readonly #ready = new Listeners<void>();
  readonly #closing = new AbortController();
  #work: Promise<void> | undefined;
  #engines: Speech | undefined;
  #store: VoiceStore | undefined;
  #curatorLines = new Map<string, Line>();
  #restsUntilMs = 0;
  #reportsFromMs = 0;

  constructor(venue: Venue, _content: LiveContent) {
    this.#venue = venue;
  }

  get abilities(): Pick<Abilities, 'hears' | 'speaks'> {
    return { hears: this.#engines?.recogniser !== undefined, speaks: this.#store !== undefined };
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
    return correctNames(this.#venue.pack, text);
  }

  /** Whatever a headset says of a sentence, it reaches the disk only if it is one of the curator's. */
  async voice(sentence: Sentence, signal: AbortSignal): Promise<Clip> {
    if (!this.#store) throw new Error('the server has no voice');
    const personal = sentence.personal || !this.#curatorLines.has(storedVoicePath(sentence));
    return this.#live(
      'Synthesis',
      signal,
      this.#store.voice(toSpokenLine({ ...sentence, personal }), signal),
    );
  }

  /** One of the curator's sentences, if it has been voiced. This never starts synthesis. */
  async stored(path: string): Promise<Clip | undefined> {
    const line = this.#curatorLines.get(path);
    return line && this.#store?.stored(toSpokenLine(line));
  }

  async #openEngines(): Promise<void> {
    const { pack, dataDir, report } = this.#venue;
    this.#engines = await this.#venue.openSpeech?.();
    if (!this.#engines || this.#closing.signal.aborted) return;
    for (const line of this.#engines.report) report(line);
    const { synthesiser } = this.#engines;
    if (synthesiser) {
      this.#curatorLines = linesToVoice(pack);
      this.#store = new VoiceStore({
        synthesiser: this.#resting(synthesiser),
        folder: join(dataDir, 'voice'),
      });
    }
    this.#ready.tell();

    const lines = [...this.#curatorLines.values()].filter(({ language }) => synthesiser?.voiceId(language));
    const ahead = await this.#store?.voiceAhead(lines.map(toSpokenLine), { signal: this.#closing.signal });
    if (!ahead || this.#closing.signal.aborted) return;
    const [failure] = ahead.failures;
    const trouble = failure ? ` The first to fail was "${failure.line.text}": ${failure.message}` : '';
    report(`Voiced ahead: ${ahead.voiced} of the curator's ${lines.length} sentences.${trouble}`);
  }

  #resting(synthesiser: Synthesiser): Synthesiser {
    const { signal } = this.#closing;
    return {
      voiceId: (language) => synthesiser.voiceId(language),
      synthesise: async (text, options) => {
        while (options.background && !signal.aborted && systemClock.nowMs() < this.#restsUntilMs)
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
      if (systemClock.nowMs() >= this.#reportsFromMs) {
        this.#reportsFromMs = systemClock.nowMs() + REPORT_EVERY_MS;
        this.#venue.report(`${job} failed: ${(error as Error).message}`);
      }
      // What a speech server said is for staff. It could name its address or key.
      throw new Error(`${job} failed`);
    }
  }
}

/** Always at her own pace. A headset stretches the sound to the visitor's, so one stored clip serves all. */
function toSpokenLine({ spoken, language, personal }: Sentence): SpokenLine {
  return { text: spoken, language, pace: 1, holdsVisitorWords: personal };
}
