import { MathUtils, Object3D, Vector3 } from 'three';
import { Ink } from '../../../stage/ink/ink.ts';
import { InkMesh } from '../../../stage/ink/ink-mesh.ts';
import { PaperMesh } from '../../../stage/ink/paper-mesh.ts';
import { VISITOR_TABLE } from '../../../stage/layout.ts';
import type { ActivityContext, Viewpoint } from '../../lesson/activity-scene.ts';
import { placeBesideHost } from '../common/beside-host.ts';
import { SheetFlight } from '../common/sheet-flight.ts';

/** The sheet on the visitor's table. */
export const PAPER = { sideM: 0.28, y: VISITOR_TABLE.y + 0.001, z: VISITOR_TABLE.z + 0.01 };
const SIDE_M = { besideModel: 0.28, framed: 0.406 };
/** Her arms are at rest by then, and a board stands on its other side. */
const NEARER_HER_M = 0.05;
/** It is held up beside her own while she speaks of it. */
const COMPARED_S = 7;
const ADMIRED_S = 5.5;
const FRAME_RATE = 5;
const WALL_VIEW: Viewpoint = { eye: new Vector3(0, 1.45, -0.75), target: new Vector3(0, 2.02, -2.2) };

/** The visitor's sheet and their ink: on the table, then beside her, and at last in a frame on the wall. */
export class Plaque {
  readonly ink = new Ink();
  readonly paper = new PaperMesh(PAPER.sideM);
  readonly #inkMesh = new InkMesh(this.ink);
  /** What was on the wall before another try, in case nothing comes of that. */
  readonly #earlier = new Ink();
  readonly #flight = new SheetFlight(this.paper);
  readonly #frame: Object3D;
  readonly #table = new Object3D();
  readonly #besideModel = new Object3D();
  readonly #wall = new Object3D();

  constructor({ props, room }: Pick<ActivityContext<'calligraphy'>, 'props' | 'room'>) {
    this.#table.position.set(VISITOR_TABLE.x, PAPER.y, PAPER.z);
    this.#table.rotation.x = -Math.PI / 2;
    this.#table.scale.setScalar(PAPER.sideM);
    placeBesideHost(this.#besideModel, -1, SIDE_M.besideModel);
    this.#besideModel.position.x += NEARER_HER_M;
    this.#besideModel.scale.setScalar(SIDE_M.besideModel);

    const frame = props.make('plaque-frame');
    room.anchors.plaque.add(frame.mesh);
    frame.anchor('face').getWorldPosition(this.#wall.position);
    frame.anchor('face').getWorldQuaternion(this.#wall.quaternion);
    this.#wall.scale.setScalar(SIDE_M.framed);
    this.#frame = frame.mesh;
    this.#frame.name = 'hung-plaque';
    this.#frame.scale.setScalar(0);

    this.#inkMesh.name = 'ink';
    this.paper.name = 'paper';
    this.paper.visible = false;
    this.paper.add(this.#inkMesh);
  }

  /** While it goes up, a screen looks at the wall. */
  get viewpoint(): Viewpoint | null {
    return this.#flight.place === this.#wall && this.#flight.flownS < ADMIRED_S ? WALL_VIEW : null;
  }

  /** What goes home with the visitor. A finished sheet outranks a second that is still on the table. */
  get kept(): Ink {
    return this.#flight.place === this.#table && this.#earlier.markCount > 0 ? this.#earlier : this.ink;
  }

  layFreshSheet(): void {
    if (this.#flight.place !== this.#table) this.#earlier.copy(this.ink);
    this.ink.clear();
    this.paper.visible = true;
    this.#flight.putAt(this.#table);
  }

  /** Ends an attempt. A sheet that is blank or given up gives way to the one before it, if there was one. */
  takeUp(isFinished: boolean): void {
    if (this.#flight.place !== this.#table) return;
    if (isFinished && this.ink.markCount > 0) {
      this.#flight.flyTo(this.#besideModel);
      return;
    }
    this.ink.copy(this.#earlier);
    this.paper.visible = this.ink.markCount > 0;
    this.#flight.putAt(this.paper.visible ? this.#wall : new Object3D());
    this.#flight.flownS = ADMIRED_S;
  }

  update(deltaS: number): void {
    const flight = this.#flight;
    this.ink.nowS += deltaS;
    this.#inkMesh.update();
    flight.update(deltaS);
    if (flight.place === this.#besideModel && flight.flownS > COMPARED_S) flight.flyTo(this.#wall);

    const frame = this.#frame;
    frame.visible = flight.place === this.#wall;
    frame.scale.setScalar(frame.visible ? MathUtils.damp(frame.scale.x, 1, FRAME_RATE, deltaS) : 0);
  }

  dispose(): void {
    this.#frame.removeFromParent();
    this.#inkMesh.dispose();
    this.paper.dispose();
  }
}
