import { MathUtils, Object3D } from 'three';
import { type PageNotice, paintNotice } from '../boards/paint-notice.ts';
import type { Pointers } from '../input/pointers.ts';
import type { Panel } from '../ui/panel.ts';
import type { Panels } from '../ui/panels.ts';

const LEAF = { widthMm: 900, heightMm: 500 };
const DISTANCE_M = 0.9;
/** It stands still to be read and pressed, and glides after a head that has turned this far from it. */
const FOLLOW_RAD = { beyond: MathUtils.degToRad(25), until: MathUtils.degToRad(2) };
const GLIDE_RATE = 5;

/** The staff's notice. It stays in front of the visitor wherever they look, over everything else. */
export class Sign {
  readonly object = new Object3D();
  readonly #panels: Panels;
  readonly #pointers: Pointers;
  #panel: Panel | undefined;
  #isFollowing = false;

  constructor(panels: Panels, pointers: Pointers) {
    this.#panels = panels;
    this.#pointers = pointers;
  }

  /** With `isModal`, nothing else can be pressed. Its texture exists only while it shows. */
  show(notice: PageNotice | undefined, isModal: boolean): void {
    if (notice) this.#panel ??= this.#hang();
    this.#panels.setModal(notice && isModal ? this.#panel : undefined);
    if (notice && this.#panel) {
      paintNotice(this.#panel, notice);
      return;
    }
    this.#panel?.dispose();
    this.#panel = undefined;
  }

  update(deltaS: number): void {
    if (!this.#panel) return;
    const { head, immersive } = this.#pointers;
    const { position, quaternion } = this.object;
    const offRad = quaternion.angleTo(head.orientation);
    this.#isFollowing = offRad > (this.#isFollowing ? FOLLOW_RAD.until : FOLLOW_RAD.beyond);
    if (!immersive) quaternion.copy(head.orientation);
    else if (this.#isFollowing) quaternion.slerp(head.orientation, MathUtils.damp(0, 1, GLIDE_RATE, deltaS));
    position.copy(head.position);
    this.object.updateMatrixWorld();
  }

  #hang(): Panel {
    const panel = this.#panels.create({ name: 'sign', ...LEAF, distanceM: 1, overlay: true, foremost: true });
    panel.object.position.z = -DISTANCE_M;
    panel.object.scale.setScalar(DISTANCE_M);
    this.object.add(panel.object);
    this.object.quaternion.copy(this.#pointers.head.orientation);
    return panel;
  }
}
