import type { Quaternion, Vector3 } from 'three';
import type { Gesture } from '../../content/schema/vocabulary.ts';
import { MIRROR_FRAME_MS, type MirrorFrame } from '../../protocol/floor-mirror.ts';
import type { Reach } from '../../stage/figure/direction.ts';
import type { Station } from '../station/station.ts';
import { rounded } from './rounded.ts';
import { ThingSurvey } from './thing-survey.ts';

/** Sends what the visitor sees, as poses. It runs, and allocates, only while somebody has the mirror open. */
export class MirrorSender {
  gesture: Gesture | null = null;
  readonly #station: Station;
  #things = new ThingSurvey();
  #sinceS = 0;

  constructor(station: Station) {
    this.#station = station;
  }

  /** For a watcher who has just come, and has seen none of the ink. */
  startAfresh(): void {
    this.#things = new ThingSurvey();
    this.gesture = null;
  }

  update(deltaS: number, showsWords: boolean): void {
    this.#sinceS += deltaS;
    if (this.#sinceS < MIRROR_FRAME_MS / 1000) return;
    this.#sinceS = 0;
    const { pointers, exhibit, object } = this.#station;
    const { attitude, mood, attention, mouth, hands, turnRad, bow } = exhibit.figure.direction;
    const frame: MirrorFrame = {
      head: poseOf(pointers.head),
      hands: [pointers.left, pointers.right]
        .filter(({ tracked, hasGrip }) => tracked && hasGrip)
        .map(({ palm }) => rounded(palm.toArray())),
      host: {
        attitude,
        mood,
        attention: attention && rounded(attention.toArray()),
        mouth: rounded(Object.values(mouth)),
        left: reachOf(hands.left),
        right: reachOf(hands.right),
        turnRad,
        bow,
        gesture: this.gesture,
      },
      things: this.#things.take(object, exhibit.pack, showsWords),
    };
    this.gesture = null;
    exhibit.link.send({ type: 'floor', report: { kind: 'mirror', frame } });
  }
}

function poseOf({ position, orientation }: { position: Vector3; orientation: Quaternion }): number[] {
  return rounded([...position, ...orientation]);
}

function reachOf(reach: Reach): MirrorFrame['host']['left'] {
  return { grip: reach.grip, pose: poseOf(reach), radiusM: reach.radiusM };
}
