import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Pointers } from '../input/pointers.ts';

const TAKEN_OFF_M = 0.3;
const SETTLE_S = 2;
/** A head is never quite still, a table is, and a carried headset swings. */
const TREMOR_RAD = { least: MathUtils.degToRad(0.25), most: MathUtils.degToRad(20) };
/** The cosine of the greatest tilt at which it can be on a head that looks ahead. */
const UPRIGHT = Math.cos(MathUtils.degToRad(35));

const up = new Vector3();

/** Tells from the head's pose alone that the headset has been taken off and then put on. */
export class NextWearer {
  readonly #head: Pointers['head'];
  readonly #wornAt: Vector3;
  readonly #settledAt = new Quaternion();
  #wasTakenOff: boolean;
  #settledS = 0;
  #tremorRad = 0;

  constructor(head: Pointers['head'], isOffHead = false) {
    this.#wasTakenOff = isOffHead;
    this.#head = head;
    this.#wornAt = head.position.clone();
  }

  /** Call once a frame. */
  hasCome(deltaS: number): boolean {
    const { position, orientation } = this.#head;
    this.#wasTakenOff ||= position.distanceTo(this.#wornAt) > TAKEN_OFF_M;
    if (!this.#wasTakenOff) return false;

    this.#settledS += deltaS;
    this.#tremorRad = Math.max(this.#tremorRad, orientation.angleTo(this.#settledAt));
    const isSteady =
      this.#tremorRad < TREMOR_RAD.most && up.set(0, 1, 0).applyQuaternion(orientation).y > UPRIGHT;
    if (isSteady && this.#settledS < SETTLE_S) return false;
    if (isSteady && this.#tremorRad > TREMOR_RAD.least) return true;

    this.#settledAt.copy(orientation);
    this.#settledS = 0;
    this.#tremorRad = 0;
    return false;
  }
}
