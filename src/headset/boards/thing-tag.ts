import { Box3, MathUtils, Sphere, Vector3 } from 'three';
import type { Pack } from '../../content/pack.ts';
import type { Fact } from '../../content/schema/fact.ts';
import type { Language } from '../../content/schema/scalars.ts';
import { mayTell } from '../../engine/plan/retract.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import { HOST_SEAT } from '../../stage/layout.ts';
import { thingAt } from '../../stage/room/thing-at.ts';
import { inset } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import type { Pointer } from '../input/pointer.ts';
import type { Station } from '../station/station.ts';
import type { Panel } from '../ui/panel.ts';
import { wordsIn } from '../words/words-in.ts';

const DWELL_S = 0.7;
const STAY_S = 5;
const TAG = { widthMm: 480, heightMm: 100, sizeMm: 27, distanceM: 0.9, dropM: 0.075 };
/** Pointing at her is not pointing at the screen behind her. */
const HOST_BODY = new Box3().setFromCenterAndSize(
  new Vector3(HOST_SEAT.x, 0.5, HOST_SEAT.z),
  new Vector3(0.6, 0.36, 0.3),
);
const HOST_HEAD = new Sphere(new Vector3(HOST_SEAT.x, 0.77, HOST_SEAT.z), 0.2);
/** A ray at rest lies on these, so they answer a press but not a dwell. */
const BACKGROUND = new Set(['floor', 'ceiling', 'mat', 'screen', 'desk', 'armrest']);

const toward = new Vector3();

/**
 * Pointing at a thing in the room hangs its question on it, and a second press asks. One stray pinch
 * therefore never interrupts her.
 */
export class ThingTag {
  readonly #station: Station;
  readonly #panel: Panel;
  readonly #facts = new Map<string, Fact>();
  readonly #pack: Pack;
  readonly #visit: Visit;
  readonly #dwells: { pointer: Pointer; fact: Fact | undefined; seconds: number }[];
  #tagged: Fact | undefined;
  #leftS = 0;

  constructor(station: Station, pack: Pack, visit: Visit) {
    this.#station = station;
    this.#pack = pack;
    this.#visit = visit;
    for (const fact of pack.facts.toReversed()) if (fact.thing) this.#facts.set(fact.thing, fact);
    this.#dwells = station.pointers.all.map((pointer) => ({ pointer, fact: undefined, seconds: 0 }));
    this.#panel = station.panels.create({
      name: 'thing-tag',
      ...TAG,
      distanceM: 1,
      overlay: true,
      foremost: true,
    });
    this.#panel.object.scale.setScalar(TAG.distanceM);
    station.object.add(this.#panel.object);
  }

  update(deltaS: number, language: Language, isOffered: boolean): void {
    this.#leftS = isOffered ? this.#leftS - deltaS : 0;
    if (this.#tagged && this.#leftS <= 0) this.#remove();
    if (!isOffered) return;
    for (const dwell of this.#dwells) {
      const { pointer } = dwell;
      const fact = this.#factUnder(pointer);
      dwell.seconds = fact === dwell.fact && !pointer.pressed ? dwell.seconds + deltaS : 0;
      dwell.fact = fact;
      if (!fact) continue;
      const hasDwelt = dwell.seconds >= DWELL_S && !BACKGROUND.has(fact.thing ?? '');
      if (fact !== this.#tagged) {
        if (pointer.justReleased || (hasDwelt && dwell.seconds - deltaS < DWELL_S))
          this.#hang(fact, pointer, language);
      } else if (pointer.justReleased) this.#askTagged();
    }
  }

  dispose(): void {
    this.#panel.dispose();
  }

  #factUnder({ tracked, owner, ray }: Pointer): Fact | undefined {
    if (!tracked || owner || ray.intersectsBox(HOST_BODY) || ray.intersectsSphere(HOST_HEAD))
      return undefined;
    const thing = thingAt(this.#station.exhibit.room.things, ray);
    const fact = thing && this.#facts.get(thing.id);
    return fact && mayTell(this.#pack, this.#visit.state, fact.id) ? fact : undefined;
  }

  #hang(fact: Fact, { ray }: Pointer, language: Language): void {
    this.#tagged = fact;
    this.#leftS = STAY_S;
    const { object } = this.#panel;
    const eye = this.#station.pointers.head.position;
    const box = thingAt(this.#station.exhibit.room.things, ray)?.box;
    if (!box || !ray.intersectBox(box, toward)) ray.at(TAG.distanceM, toward);
    object.position.copy(eye).add(toward.sub(eye).setLength(TAG.distanceM));
    // It hangs on the side of the spot that is away from her face.
    object.position.y += toward.y > 0 ? TAG.dropM : -TAG.dropM;
    if (this.#station.pointers.immersive) object.lookAt(eye);
    else this.#keepOnScreen();

    const label = wordsIn(fact.asks, language)[0] ?? '';
    this.#panel.reappear();
    this.#panel.paint((sheet) => {
      const room = inset(sheet.box, 24, 12);
      const block = sheet.measure(label, room, { size: TAG.sizeMm });
      const slip = inset(sheet.box, (room.width - block.width) / 2, (room.height - block.height) / 2);
      sheet.wash(slip, 'paper');
      sheet.outline(inset(slip, 5), 1, COLOURS.seal);
      sheet.text(label, room, { size: TAG.sizeMm });
      sheet.target({ id: `thing:${fact.thing}`, label, onPress: () => this.#askTagged() }, slip);
    });
  }

  #keepOnScreen(): void {
    const { camera, halfView } = this.#station.screenCamera;
    const { position, quaternion } = this.#panel.object;
    const farthestX = halfView.x - TAG.widthMm / 2000;
    const farthestY = halfView.y - TAG.heightMm / 2000;
    camera.worldToLocal(position);
    position.divideScalar(-position.z);
    position.x = MathUtils.clamp(position.x, -farthestX, farthestX);
    position.y = MathUtils.clamp(position.y, -farthestY, farthestY);
    camera.localToWorld(position.multiplyScalar(TAG.distanceM));
    quaternion.copy(camera.quaternion);
  }

  #askTagged(): void {
    if (this.#tagged) this.#visit.ask(this.#tagged.id);
    this.#remove();
  }

  #remove(): void {
    this.#tagged = undefined;
    this.#panel.clear();
  }
}
