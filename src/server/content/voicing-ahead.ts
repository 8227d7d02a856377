import { fingerprint } from '../../content/fingerprint.ts';
import type { Pack } from '../../content/pack.ts';
import type { Synthesiser } from '../../models/speech/synthesiser.ts';
import type { SpokenLine, VoiceStore } from '../../models/speech/voice-store.ts';
import type { VoicedLines } from '../../protocol/voiced-lines.ts';
import { linesToVoice } from '../lines-to-voice.ts';
import type { LiveContent } from '../live-content.ts';
import type { Sentence } from '../workshop/pack-jobs.ts';
import { parcelOf } from '../workshop/parcel.ts';

const DAY_MS = 24 * 60 * 60_000;
/** A roll-back, or a day on a fallback voice, should not cost hours of voicing. */
const UNUSED_CLIPS_KEPT_MS = 7 * DAY_MS;

interface Parts {
  content: LiveContent;
  store: VoiceStore;
  synthesiser: Pick<Synthesiser, 'voiceId'>;
  report(line: string): void;
}

/** Keeps the curator's sentences voiced as the content changes, and drops the clips that nothing uses. */
export class VoicingAhead {
  readonly #parts: Parts;
  /** Each version's sentences, by stored path. */
  readonly #sentences = new WeakMap<Pack, Map<string, Sentence>>();
  readonly #stopFollowing: () => void;
  readonly #daily: NodeJS.Timeout;
  /** The paths of the latest version listed, soonest needed first. */
  #wanted: string[] = [];
  readonly #ready = new Set<string>();
  #pass = { controller: new AbortController(), done: Promise.resolve() };

  constructor(parts: Parts) {
    const { content } = parts;
    this.#parts = parts;
    // No visit can have had her voice yet, so there is none to hold up.
    this.#sentences.set(content.current, linesToVoice(content.current));
    this.#stopFollowing = content.onChange(() => this.#restart());
    this.#daily = setInterval(() => this.#restart(), DAY_MS).unref();
    this.#restart();
  }

  get voiced(): VoicedLines {
    const { content, synthesiser } = this.#parts;
    return {
      voice: fingerprint(
        content.current.persona.languages.map((language) => synthesiser.voiceId(language) ?? null),
      ),
      paths: this.#wanted.filter((path) => this.#ready.has(path)),
      total: this.#wanted.length,
    };
  }

  /** One of the curator's sentences, in any version that a visit may be using. */
  find(path: string): Sentence | undefined {
    return this.#parts.content.kept.flatMap((pack) => this.#sentences.get(pack)?.get(path) ?? [])[0];
  }

  async close(): Promise<void> {
    this.#stopFollowing();
    clearInterval(this.#daily);
    this.#pass.controller.abort();
    await this.#pass.done;
  }

  #restart(): void {
    this.#pass.controller.abort();
    const controller = new AbortController();
    const done = this.#pass.done
      .then(() => (controller.signal.aborted ? undefined : this.#voice(controller.signal)))
      .catch((error: Error) => {
        if (!controller.signal.aborted) this.#parts.report(`Voicing ahead failed: ${error.message}`);
      });
    this.#pass = { controller, done };
  }

  async #voice(signal: AbortSignal): Promise<void> {
    const { content, store, synthesiser, report } = this.#parts;
    const pack = content.current;
    const sentences = this.#sentences.get(pack) ?? (await content.desk.run('listLines', parcelOf(pack)));
    this.#sentences.set(pack, sentences);
    const wanted = [...sentences].filter(([, { language }]) => synthesiser.voiceId(language));
    this.#wanted = wanted.map(([path]) => path);

    const missing = new Map<SpokenLine, string>();
    for (const [path, sentence] of wanted) {
      signal.throwIfAborted();
      const line = toSpokenLine(sentence);
      if (await store.claim(line)) this.#ready.add(path);
      else missing.set(line, path);
    }
    for (const path of missing.values()) this.#ready.delete(path);
    // An earlier version was claimed while it was current, which is at most a day before it was replaced.
    await store.prune(Date.now() - UNUSED_CLIPS_KEPT_MS, signal);

    const onVoiced = (line: SpokenLine): void => void this.#ready.add(missing.get(line) ?? '');
    const { voiced, failures } = await store.voiceAhead([...missing.keys()], { signal, onVoiced });
    signal.throwIfAborted();
    const [failure] = failures;
    const trouble = failure ? ` The first to fail was "${failure.line.text}": ${failure.message}` : '';
    const count = wanted.length - missing.size + voiced;
    report(`Voiced ahead: ${count} of the curator's ${wanted.length} sentences.${trouble}`);
  }
}

/** Always at her own pace. A headset stretches the sound to the visitor's, so one stored clip serves all. */
export function toSpokenLine({ spoken, language }: Sentence, holdsVisitorWords = false): SpokenLine {
  return { text: spoken, language, pace: 1, holdsVisitorWords };
}
