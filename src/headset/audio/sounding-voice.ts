import type { Line } from '../../engine/narrate/line.ts';
import type { YieldingVoice } from '../../engine/turns/turn-taker.ts';
import { type Clock, sleep } from '../../engine/visit/clock.ts';
import { Listeners } from '../../engine/visit/listeners.ts';
import type { Voice } from '../../engine/visit/voice.ts';
import type { Pcm } from '../../models/speech/audio/pcm.ts';
import type { Clips } from '../link/remote-clips.ts';
import type { NowSpeaking } from '../speech/now-speaking.ts';
import { SilentVoice } from '../speech/silent-voice.ts';
import { LineSounds } from './line-sounds.ts';
import { LOUDNESS_STEP_S, loudnessOf } from './loudness.ts';
import type { Loudspeaker, Playback } from './loudspeaker.ts';

export const VOICE_LIMITS = {
  /** A line whose sound has not come by now is given as a caption. */
  lateMs: 2500,
  /** A loudspeaker that is this far behind has been switched off in mid-sentence. */
  stalledMs: 2000,
  /** After a false interruption she picks up a word earlier, as people do. */
  backUpS: 0.4,
} as const;

export interface VoiceParts {
  clips: Clips;
  loudspeaker: Loudspeaker;
  clock: Clock;
  speaking: NowSpeaking;
  wantsSound: boolean;
}

interface Saying {
  line: Line;
  lengthS: number;
  loudness: Float32Array;
  heardS: number;
  playback?: Playback;
}

/** Her voice, a sentence at a time, with captions and lips in step. A line with no sound is a caption alone. */
export class SoundingVoice implements Voice, YieldingVoice {
  readonly #parts: VoiceParts;
  readonly #sounds: LineSounds;
  readonly #silent: SilentVoice;
  readonly #pauseChanges = new Listeners<void>();
  #isYielding = false;
  #isHalted = false;
  #saying: Saying | undefined;

  constructor(parts: VoiceParts) {
    this.#parts = parts;
    this.#sounds = new LineSounds(parts.clips, parts.loudspeaker);
    this.#silent = new SilentVoice(parts.clock, parts.speaking, !parts.wantsSound);
  }

  get audible(): Line | null {
    return this.#saying?.playback ? this.#saying.line : null;
  }

  setPaused(isPaused: boolean): void {
    this.#pause(isPaused, this.#isHalted);
  }

  /** The staff's pause, which turn-taking cannot lift. */
  setHalted(isHalted: boolean): void {
    this.#pause(this.#isYielding, isHalted);
  }

  prepare(line: Line, pace: number, signal: AbortSignal): void {
    if (this.#parts.wantsSound) this.#sounds.prepare(line, pace, signal);
  }

  async speak(line: Line, pace: number, signal: AbortSignal): Promise<number> {
    const { wantsSound, loudspeaker } = this.#parts;
    const coming = wantsSound ? this.#sounds.take(line, pace, signal) : undefined;
    const sound = coming && (await this.#within(VOICE_LIMITS.lateMs, coming, signal));
    while (this.#isPaused && !signal.aborted) await this.#pauseChange(signal);
    if (signal.aborted) return 0;
    return sound && loudspeaker.isOn
      ? this.#say(line, sound, signal)
      : this.#silent.speak(line, pace, signal);
  }

  /** Call once a frame. */
  update(): void {
    this.#silent.update();
    const saying = this.#saying;
    if (!saying) return;
    const { speaking } = this.#parts;
    const positionS = saying.playback?.positionS() ?? -1;
    speaking.loudness = saying.loudness[Math.floor(positionS / LOUDNESS_STEP_S)] ?? 0;
    if (positionS >= 0) speaking.playedShare = Math.min(1, positionS / saying.lengthS);
  }

  get #isPaused(): boolean {
    return this.#isYielding || this.#isHalted;
  }

  #pause(isYielding: boolean, isHalted: boolean): void {
    const wasPaused = this.#isPaused;
    this.#isYielding = isYielding;
    this.#isHalted = isHalted;
    if (this.#isPaused !== wasPaused) this.#pauseChanges.tell();
  }

  async #say(line: Line, sound: Pcm, signal: AbortSignal): Promise<number> {
    const { speaking } = this.#parts;
    const lengthS = sound.samples.length / sound.sampleRateHz;
    const saying: Saying = { line, lengthS, loudness: loudnessOf(sound), heardS: 0 };
    this.#saying = saying;
    Object.assign(speaking, { line, playedShare: 0, loudness: 0, turnPage: null });
    while (saying.heardS < lengthS && !signal.aborted) {
      if (this.#isPaused) await this.#pauseChange(signal);
      else await this.#playOn(saying, sound, signal);
    }
    // After an interruption, her next line may have begun already.
    if (this.#saying === saying) this.#saying = undefined;
    if (speaking.line === line) Object.assign(speaking, { line: null, loudness: 0 });
    return saying.heardS / lengthS;
  }

  /** Plays until the sound ends, or she is paused or cut off. */
  async #playOn(saying: Saying, sound: Pcm, signal: AbortSignal): Promise<void> {
    const { lengthS } = saying;
    const fromS = Math.max(0, saying.heardS - VOICE_LIMITS.backUpS);
    const playback = this.#parts.loudspeaker.play(sound, fromS);
    saying.playback = playback;
    const paused = new AbortController();
    const stopWatching = this.#pauseChanges.add(() => paused.abort());
    const stopped = AbortSignal.any([signal, paused.signal]);
    const limitMs = 1000 * (lengthS - fromS) + VOICE_LIMITS.stalledMs;
    const hasEnded = await this.#within(
      limitMs,
      playback.ended.then(() => true),
      stopped,
    );
    stopWatching();
    const reachedS = stopped.aborted ? Math.min(lengthS, playback.positionS()) : lengthS;
    saying.heardS = Math.max(saying.heardS, reachedS);
    if (!hasEnded) playback.stop();
    saying.playback = undefined;
  }

  /** The work's result, or undefined if the time runs out or the signal aborts first. */
  async #within<Result>(
    limitMs: number,
    work: Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result | undefined> {
    const over = new AbortController();
    const timeUp = sleep(this.#parts.clock, limitMs, AbortSignal.any([signal, over.signal]));
    const result = await Promise.race([work, timeUp.then(() => undefined)]);
    over.abort();
    return result;
  }

  #pauseChange(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        stopWatching();
        signal.removeEventListener('abort', wake);
        resolve();
      };
      const stopWatching = this.#pauseChanges.add(wake);
      signal.addEventListener('abort', wake);
    });
  }
}
