import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { encodeOgg } from './audio/ogg.ts';
import type { Pcm } from './audio/pcm.ts';
import { encodeWav } from './audio/wav.ts';
import { SpeechError } from './speech-error.ts';
import type { Synthesiser } from './synthesiser.ts';

export interface SpokenLine {
  readonly text: string;
  readonly language: string;
  readonly pace: number;
  /** Such text never touches the disk. Set it for whatever a model wrote, too. */
  readonly holdsVisitorWords: boolean;
}

/** A whole sound file, as `decodeAudioData` takes it. */
export interface Clip {
  readonly bytes: Uint8Array;
  readonly mediaType: string;
}

export interface VoiceStoreOptions {
  readonly synthesiser: Synthesiser;
  readonly folder: string;
}

export interface VoicedAhead {
  /** How many lines are ready, whether voiced now or before. */
  readonly voiced: number;
  readonly failures: readonly { readonly line: SpokenLine; readonly message: string }[];
}

export interface AheadOptions {
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
  onVoiced?(line: SpokenLine): void;
}

const FORMAT_FOLDER = 'v1';
/** So many failures in a row mean that the engine or the disk is down, and not that a line is odd. */
const MOST_FAILURES_RUNNING = 5;

/** Gives the sound of a line: what was voiced before, else new synthesis. */
export class VoiceStore {
  readonly #synthesiser: Synthesiser;
  readonly #folder: string;
  readonly #writes = new Set<Promise<void>>();

  constructor({ synthesiser, folder }: VoiceStoreOptions) {
    this.#synthesiser = synthesiser;
    this.#folder = join(folder, FORMAT_FOLDER);
  }

  /** The line's sound, if it can be had without synthesis. */
  async stored(line: SpokenLine): Promise<Clip | undefined> {
    const path = this.#cachePath(line);
    if (path === undefined) return undefined;
    // Staff may empty the folder at any time, and a line that cannot be read can still be voiced.
    const bytes = await readFile(path).catch(() => undefined);
    return bytes?.length ? { bytes, mediaType: 'audio/ogg' } : undefined;
  }

  async voice(line: SpokenLine, signal?: AbortSignal): Promise<Clip> {
    const stored = await this.stored(line);
    if (stored) return stored;
    const pcm = await this.#synthesise(line, signal, false);
    // A visitor is waiting: compress afterwards, and let a full disk cost no more than the copy.
    const write = this.#keep(line, pcm)
      .catch(() => {})
      .finally(() => this.#writes.delete(write));
    this.#writes.add(write);
    return { bytes: encodeWav(pcm), mediaType: 'audio/wav' };
  }

  /** Voices the lines in order, one at a time and behind live turns. An abort ends it early, with no error. */
  async voiceAhead(lines: readonly SpokenLine[], options: AheadOptions = {}): Promise<VoicedAhead> {
    const { signal, onProgress, onVoiced } = options;
    const keepable = lines.filter((line) => !line.holdsVisitorWords);
    const failures: { line: SpokenLine; message: string }[] = [];
    let voiced = 0;
    let failuresRunning = 0;
    for (const line of keepable) {
      if (signal?.aborted || failuresRunning === MOST_FAILURES_RUNNING) break;
      try {
        if (!(await this.stored(line))) await this.#keep(line, await this.#synthesise(line, signal, true));
        voiced++;
        onVoiced?.(line);
        failuresRunning = 0;
      } catch (error) {
        if (signal?.aborted) break;
        failures.push({ line, message: (error as Error).message });
        if (!(error instanceof SpeechError && error.fault === 'bad-input')) failuresRunning++;
      }
      onProgress?.(voiced + failures.length, keepable.length);
    }
    return { voiced, failures };
  }

  /** Whether the line is stored. If so, it is marked as used just now, which keeps `prune` from it. */
  async claim(line: SpokenLine): Promise<boolean> {
    const path = this.#cachePath(line);
    const file = path && (await stat(path).catch(() => undefined));
    if (!file || file.size === 0) return false;
    const now = new Date();
    await utimes(path, now, now).catch(() => {});
    return true;
  }

  /** Removes every clip that has been neither made nor claimed since then. */
  async prune(unusedSinceMs: number, signal: AbortSignal): Promise<void> {
    for (const name of await readdir(this.#folder).catch(() => [])) {
      if (signal.aborted) return;
      const path = join(this.#folder, name);
      const file = await stat(path).catch(() => undefined);
      if (file?.isFile() && file.mtimeMs < unusedSinceMs) await rm(path, { force: true });
    }
  }

  /** Resolves when every line voiced so far is on disk. */
  async flush(): Promise<void> {
    await Promise.all(this.#writes);
  }

  #synthesise(
    { text, language, pace }: SpokenLine,
    signal: AbortSignal | undefined,
    background: boolean,
  ): Promise<Pcm> {
    return this.#synthesiser.synthesise(text, { language, pace, signal, background });
  }

  #cachePath(line: SpokenLine): string | undefined {
    const voiceId = this.#synthesiser.voiceId(line.language);
    if (line.holdsVisitorWords || voiceId === undefined) return undefined;
    const key = JSON.stringify([line.language, line.text.normalize(), voiceId, line.pace]);
    return join(this.#folder, `${createHash('sha256').update(key).digest('hex')}.ogg`);
  }

  async #keep(line: SpokenLine, pcm: Pcm): Promise<void> {
    const path = this.#cachePath(line);
    if (path === undefined) return;
    const partPath = `${path}.${randomUUID()}.part`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(partPath, await encodeOgg(pcm));
    await rename(partPath, path);
  }
}
