import { Quaternion, Vector3 } from 'three';
import type { Pcm } from '../../models/speech/audio/pcm.ts';
import type { Loudspeaker, Playback } from './loudspeaker.ts';

/** Enough for speech, and half the samples to stretch. */
const DECODED_RATE_HZ = 24_000;
/** Clips have no silence at their ends. The breath is kept on the audio clock, so a slow frame cannot lengthen it. */
const BREATH_S = 0.25;
/** A sound that is stopped dead clicks. */
const FADE_S = 0.03;
const MOUTH_BELOW_EYES_M = 0.07;
/** She is at full level from the guest's seat, and no louder for someone who leans in. */
const FULL_LEVEL_WITHIN_M = 1.6;

/** Plays her voice from her mouth. */
export class PlacedLoudspeaker implements Loudspeaker {
  readonly #context: AudioContext;
  readonly #decoder = new OfflineAudioContext(1, 1, DECODED_RATE_HZ);
  readonly #mouth: PannerNode;
  readonly #direction = new Vector3();
  readonly #intoHead = new Quaternion();
  #nextFromS = 0;

  constructor(context: AudioContext, output: AudioNode) {
    this.#context = context;
    this.#mouth = new PannerNode(context, {
      panningModel: 'HRTF',
      refDistance: FULL_LEVEL_WITHIN_M,
      positionZ: -1,
    });
    this.#mouth.connect(output);
  }

  get isOn(): boolean {
    return this.#context.state === 'running';
  }

  async decode(bytes: Uint8Array): Promise<Pcm> {
    const buffer = await this.#decoder.decodeAudioData(bytes.slice().buffer);
    return { samples: buffer.getChannelData(0), sampleRateHz: buffer.sampleRate };
  }

  play({ samples, sampleRateHz }: Pcm, fromS: number): Playback {
    const context = this.#context;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: sampleRateHz });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    const fader = new GainNode(context);
    const startS = Math.max(context.currentTime, this.#nextFromS);
    this.#nextFromS = startS + buffer.duration - fromS + BREATH_S;
    source.connect(fader).connect(this.#mouth);
    source.start(startS, fromS);
    return {
      positionS: () => fromS + context.currentTime - startS - context.baseLatency,
      ended: new Promise((resolve) => {
        source.onended = () => {
          fader.disconnect();
          resolve();
        };
      }),
      stop: () => {
        const nowS = context.currentTime;
        fader.gain.setValueAtTime(1, nowS).linearRampToValueAtTime(0, nowS + FADE_S);
        source.stop(nowS + FADE_S);
        this.#nextFromS = 0;
      },
    };
  }

  /** Call once a frame. The listener stays at the origin, and she is placed as the head sees her. */
  place(face: Vector3, head: { position: Vector3; orientation: Quaternion }): void {
    const seen = this.#direction.copy(face).sub(head.position);
    seen.y -= MOUTH_BELOW_EYES_M;
    seen.applyQuaternion(this.#intoHead.copy(head.orientation).invert());
    this.#mouth.positionX.value = seen.x;
    this.#mouth.positionY.value = seen.y;
    this.#mouth.positionZ.value = seen.z;
  }

  dispose(): void {
    this.#mouth.disconnect();
  }
}
