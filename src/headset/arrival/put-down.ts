import { MathUtils, Quaternion, Vector3 } from 'three';
import { VISITOR_EYE } from '../../stage/layout.ts';
import type { Pointers } from '../input/pointers.ts';

/** No head stays within both of these for long. A table does. */
const STILL = { withinRad: MathUtils.degToRad(0.25), withinM: 0.005 };
const AWAY = { beyondM: 0.3, leastUpright: Math.cos(MathUtils.degToRad(60)) };
export const PUT_DOWN_AFTER_S = { away: 10, inPlace: 30 };
/** Stillness in place counts only once the tracker has shown for this long that it sees a head's tremor. */
const LIVELY = { forS: 20, longestRestS: 1.5 };

const up = new Vector3();

/** Tells from the head's pose alone that nobody wears the headset, since taking it off fires no event. */
export class PutDown {
  readonly #head: Pointers['head'];
  readonly #restsAt = new Vector3();
  readonly #restsFacing = new Quaternion();
  #stillS = 0;
  #livelyS = 0;

  constructor(head: Pointers['head']) {
    this.#head = head;
  }

  /** Call once a frame. */
  hasHappened(deltaS: number, isPressing: boolean): boolean {
    const { position, orientation } = this.#head;
    const hasMoved =
      position.distanceTo(this.#restsAt) > STILL.withinM ||
      orientation.angleTo(this.#restsFacing) > STILL.withinRad;
    if (hasMoved) {
      this.#restsAt.copy(position);
      this.#restsFacing.copy(orientation);
    }
    this.#stillS = hasMoved || isPressing ? 0 : this.#stillS + deltaS;
    if (this.#livelyS < LIVELY.forS) {
      if (this.#stillS > LIVELY.longestRestS || isPressing) this.#livelyS = 0;
      else this.#livelyS += deltaS;
    }

    const isAway =
      position.distanceTo(VISITOR_EYE) > AWAY.beyondM ||
      up.set(0, 1, 0).applyQuaternion(orientation).y < AWAY.leastUpright;
    if (isAway) return this.#stillS >= PUT_DOWN_AFTER_S.away;
    return this.#livelyS >= LIVELY.forS && this.#stillS >= PUT_DOWN_AFTER_S.inPlace;
  }
}
