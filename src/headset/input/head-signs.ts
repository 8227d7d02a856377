import { Euler, MathUtils, type Quaternion, Vector3 } from 'three';

export type HeadSign = 'nod' | 'shake';

/** Slower than this, the head is at rest or drifting. */
const MOVING_DEG_PER_S = 15;
const SWING = { ignoredDeg: 1.5, leastDeg: 4, mostDeg: 45, longestS: 0.6 };
/** A glance rests on what it looks at, and a sign turns straight back. */
const LONGEST_REST_S = 0.2;
/** A swing's travel about the other axis, and its difference from the swing before, as shares of itself. */
const MOST_ACROSS = 0.5;
const LEAST_MATCH = 0.45;
/** Farther than this in one swing, it is the body that moves, as in a bow or a step. */
const MOST_TRAVEL_M = 0.08;

/** Counts the quick swings to and fro about one axis. */
class Swings {
  /** How many have followed one another, each turning back from the last. */
  count = 0;
  /** The latest one, with its direction as its sign. */
  lastDeg = 0;
  #deg = 0;
  #acrossDeg = 0;
  #travelM = 0;
  #lengthS = 0;
  #restS = 0;

  take(deg: number, acrossDeg: number, travelM: number, deltaS: number): void {
    const isMoving = Math.abs(deg) >= MOVING_DEG_PER_S * deltaS;
    if (!isMoving || deg * this.#deg < 0) this.#endSwing();
    if (!isMoving) {
      this.#restS += deltaS;
      if (this.#restS > LONGEST_REST_S) this.count = 0;
      return;
    }
    this.#deg += deg;
    this.#acrossDeg += acrossDeg;
    this.#travelM += travelM;
    this.#lengthS += deltaS;
  }

  forget(): void {
    this.#endSwing();
    this.count = 0;
  }

  #endSwing(): void {
    const sizeDeg = Math.abs(this.#deg);
    if (sizeDeg < SWING.ignoredDeg) this.#restS += this.#lengthS;
    else {
      const match = -this.#deg / this.lastDeg;
      const turnsBack = match >= LEAST_MATCH && match <= 1 / LEAST_MATCH;
      this.count = this.#isClean(sizeDeg) ? (turnsBack ? this.count : 0) + 1 : 0;
      this.lastDeg = this.#deg;
      this.#restS = 0;
    }
    this.#deg = 0;
    this.#acrossDeg = 0;
    this.#travelM = 0;
    this.#lengthS = 0;
  }

  #isClean(sizeDeg: number): boolean {
    return (
      sizeDeg >= SWING.leastDeg &&
      sizeDeg <= SWING.mostDeg &&
      this.#lengthS <= SWING.longestS &&
      Math.abs(this.#acrossDeg) <= MOST_ACROSS * sizeDeg &&
      this.#travelM <= MOST_TRAVEL_M
    );
  }
}

/** Tells a nod and a shake of the head from looking about. A nod is down and up; a shake is three swings. */
export class HeadSigns {
  readonly #pitch = new Swings();
  readonly #yaw = new Swings();
  readonly #angles = new Euler(0, 0, 0, 'YXZ');
  readonly #position = new Vector3();
  #hasPose = false;

  /** Call once a frame. It gives each sign once, as it ends. */
  read(head: { position: Vector3; orientation: Quaternion }, deltaS: number): HeadSign | undefined {
    if (deltaS <= 0) return undefined;
    const { x: pitchRad, y: yawRad } = this.#angles;
    this.#angles.setFromQuaternion(head.orientation);
    const upDeg = MathUtils.radToDeg(this.#angles.x - pitchRad);
    const leftDeg = MathUtils.euclideanModulo(MathUtils.radToDeg(this.#angles.y - yawRad) + 180, 360) - 180;
    const travelM = this.#position.distanceTo(head.position);
    this.#position.copy(head.position);
    if (this.#hasPose) {
      this.#pitch.take(upDeg, leftDeg, travelM, deltaS);
      this.#yaw.take(leftDeg, upDeg, travelM, deltaS);
    }
    this.#hasPose = true;

    const isNod = this.#pitch.count >= 2 && this.#pitch.lastDeg > 0;
    if (!isNod && this.#yaw.count < 3) return undefined;
    this.forget();
    return isNod ? 'nod' : 'shake';
  }

  /** What the head has done so far counts for nothing. */
  forget(): void {
    this.#pitch.forget();
    this.#yaw.forget();
    this.#hasPose = false;
  }
}
