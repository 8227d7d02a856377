import { RateLimiter } from 'limiter';
import { LONGEST_UTTERANCE_S } from '../models/speech/recogniser.ts';
import { HEARING_RATE_HZ } from '../models/speech/speech-engine.ts';
import { unpackMicrophone } from '../protocol/sound-frames.ts';

/** A live microphone gives 60 s a minute, in frames of 32 ms. The rest is room for a network that stalls. */
const MICROPHONE_LIMITS = { frameS: 1, secondsPerMinute: 120, framesPerMinute: 4000 } as const;

/** What one visitor has said so far in this turn. It is only ever in memory. */
export class MicrophoneBuffer {
  #frames: Float32Array[] = [];
  #length = 0;
  readonly #samplesAllowed = new RateLimiter({
    tokensPerInterval: MICROPHONE_LIMITS.secondsPerMinute * HEARING_RATE_HZ,
    interval: 'minute',
  });
  readonly #framesAllowed = new RateLimiter({
    tokensPerInterval: MICROPHONE_LIMITS.framesPerMinute,
    interval: 'minute',
  });

  /** Returns an objection to a frame that no headset would send. Past the longest utterance, sound is dropped. */
  take(frame: ArrayBuffer): string | undefined {
    const { frameS, secondsPerMinute, framesPerMinute } = MICROPHONE_LIMITS;
    const fits = frame.byteLength <= frameS * HEARING_RATE_HZ * Int16Array.BYTES_PER_ELEMENT;
    const samples = fits ? unpackMicrophone(frame) : undefined;
    if (!samples) return `A frame of sound is whole 16-bit samples, up to ${frameS} s of them.`;
    if (!this.#framesAllowed.tryRemoveTokens(1) || !this.#samplesAllowed.tryRemoveTokens(samples.length))
      return `Sound is limited to ${secondsPerMinute} s and ${framesPerMinute} frames a minute.`;
    if (this.#length + samples.length <= LONGEST_UTTERANCE_S * HEARING_RATE_HZ) {
      this.#frames.push(samples);
      this.#length += samples.length;
    }
    return undefined;
  }

  samples(): Float32Array {
    const samples = new Float32Array(this.#length);
    let offset = 0;
    for (const frame of this.#frames) {
      samples.set(frame, offset);
      offset += frame.length;
    }
    return samples;
  }

  forget(): void {
    this.#frames = [];
    this.#length = 0;
  }
}
