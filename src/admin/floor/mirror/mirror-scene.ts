import {
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  PerspectiveCamera,
  Scene,
  SphereGeometry,
  Vector3,
} from 'three';
import type { MirrorFrame } from '../../../protocol/floor-mirror.ts';
import { SIDES } from '../../../stage/figure/direction.ts';
import type { Figure } from '../../../stage/figure/figure.ts';
import { VISITOR_EYE } from '../../../stage/layout.ts';
import type { Props } from '../../../stage/props/load-props.ts';
import type { Room } from '../../../stage/room/load-room.ts';
import { COLOURS } from '../../../stage/text/theme.ts';
import { type Likeness, likenessOf } from './likeness.ts';

/** Things catch up within a frame of the headset's. The eye is slower, since a head's jitter sickens a watcher. */
const EASE_RATE = { thing: 18, eye: 4 };
const HAND_RADIUS_M = 0.022;
/** A headset shows far more below the line of sight than a screen does, and the work is down there. */
const LOOKS_LOWER_RAD = MathUtils.degToRad(5);

interface Copy extends Likeness {
  wanted: Object3D;
}

/** The visitor's room, drawn again from the poses that their headset sends. */
export class MirrorScene {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(62, 1, 0.03, 20);
  readonly #room: Room;
  readonly #figure: Figure;
  readonly #props: Props;
  readonly #eye = new Object3D();
  readonly #attention = new Vector3();
  readonly #reaches = { left: new Object3D(), right: new Object3D() };
  readonly #hands: Mesh[];
  readonly #copies = new Map<string, Copy>();

  constructor(room: Room, figure: Figure, props: Props) {
    this.#room = room;
    this.#figure = figure;
    this.#props = props;
    const ball = new SphereGeometry(HAND_RADIUS_M);
    const glow = new MeshBasicMaterial({ color: COLOURS.gold, transparent: true, opacity: 0.6 });
    this.#hands = SIDES.map(() => Object.assign(new Mesh(ball, glow), { visible: false }));
    this.camera.position.copy(this.#eye.position.copy(VISITOR_EYE));
    this.scene.add(room.object, figure.object, ...this.#hands);
  }

  take({ head, hands, host, things }: MirrorFrame): void {
    const { direction } = this.#figure;
    pose(this.#eye, head).rotateX(-LOOKS_LOWER_RAD);
    direction.visitorEye.fromArray(head);
    for (const [index, hand] of this.#hands.entries()) {
      hand.visible = index < hands.length;
      hand.position.fromArray(hands[index] ?? head);
    }

    const { attitude, mood, turnRad, bow } = host;
    const attention = host.attention && this.#attention.fromArray(host.attention);
    Object.assign(direction, { attitude, mood, turnRad, bow, attention });
    const shapes = Object.keys(direction.mouth).map((shape, index) => [shape, host.mouth[index]]);
    Object.assign(direction.mouth, Object.fromEntries(shapes));
    for (const side of SIDES) {
      Object.assign(direction.hands[side], { grip: host[side].grip, radiusM: host[side].radiusM });
      pose(this.#reaches[side], host[side].pose);
    }
    if (host.gesture) this.#figure.gesture(host.gesture);
    this.#takeThings(things);
  }

  update(deltaS: number): void {
    const share = MathUtils.damp(0, 1, EASE_RATE.thing, deltaS);
    ease(this.camera, this.#eye, MathUtils.damp(0, 1, EASE_RATE.eye, deltaS));
    for (const { object, wanted } of this.#copies.values()) ease(object, wanted, share);
    for (const side of SIDES) {
      const { position, orientation } = this.#figure.direction.hands[side];
      position.lerp(this.#reaches[side].position, share);
      orientation.slerp(this.#reaches[side].quaternion, share);
    }
    this.#figure.update(deltaS);
    this.#room.update(deltaS);
  }

  #takeThings(things: MirrorFrame['things']): void {
    for (const [id, copy] of this.#copies) {
      if (things.some((thing) => thing.id === id)) continue;
      copy.object.removeFromParent();
      copy.dispose?.();
      this.#copies.delete(id);
    }
    for (const { id, place, look } of things) {
      const known = this.#copies.get(id);
      const copy = known ?? { ...likenessOf(look, this.#props), wanted: new Object3D() };
      pose(copy.wanted, place).scale.fromArray(place, 7);
      copy.show?.(look);
      if (known) continue;
      ease(copy.object, copy.wanted, 1);
      this.#copies.set(id, copy);
      this.scene.add(copy.object);
    }
  }
}

function pose(object: Object3D, numbers: number[]): Object3D {
  object.position.fromArray(numbers);
  object.quaternion.fromArray(numbers, 3).normalize();
  return object;
}

function ease(object: Object3D, wanted: Object3D, share: number): void {
  object.position.lerp(wanted.position, share);
  object.quaternion.slerp(wanted.quaternion, share);
  object.scale.lerp(wanted.scale, share);
}
