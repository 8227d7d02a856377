import { startAmbience } from '../../stage/room/ambience.ts';

const DUCKED_GAIN = 0.35;
const DUCK_S = 0.25;

/** The room's own quiet sound, which gives way to either voice. */
export class RoomSound {
  readonly #level: GainNode;
  readonly #ambience: { stop(): void };
  #isDucked = false;

  constructor(context: AudioContext, output: AudioNode) {
    this.#level = context.createGain();
    this.#level.connect(output);
    this.#ambience = startAmbience(context, this.#level);
  }

  duck(isDucked: boolean): void {
    if (isDucked === this.#isDucked) return;
    this.#isDucked = isDucked;
    this.#level.gain.setTargetAtTime(isDucked ? DUCKED_GAIN : 1, this.#level.context.currentTime, DUCK_S);
  }

  dispose(): void {
    this.#ambience.stop();
    this.#level.disconnect();
  }
}
