import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Group,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { coloured } from './coloured.ts';

/** One shelf, over a row of drawers that lifts it clear of a screen's caption. */
export const CABINET = { widthM: 0.54, heightM: 0.245, depthM: 0.11, shelfM: 0.125, places: 6 };
const BOARD_M = 0.009;
const FOOT_M = 0.03;
const EAVES_M = 0.014;
const DRAWERS = 3;
const WOOD = '#70351d';
const PANEL = '#9a5a2c';
const LINING = '#44618f';
const BRASS = '#d2ad5c';
const OPEN_RAD = 1.6;
const SWING_RATE = 4;
const SHUT_BELOW_RAD = 0.03;

type Triple = [number, number, number];

function board(size: Triple, at: Triple, colour = WOOD): BufferGeometry {
  return coloured(new BoxGeometry(...size), colour, at);
}

function boss(radiusM: number, at: Triple): BufferGeometry {
  return coloured(new CylinderGeometry(radiusM, radiusM, 0.004, 8).rotateX(Math.PI / 2), BRASS, at);
}

function drawers(): BufferGeometry[] {
  const { widthM, depthM, shelfM } = CABINET;
  const pitchM = (widthM - 2 * BOARD_M) / DRAWERS;
  const y = (FOOT_M + shelfM) / 2;
  return Array.from({ length: DRAWERS }, (_, index) => (index - (DRAWERS - 1) / 2) * pitchM).flatMap((x) => [
    board([pitchM - BOARD_M, shelfM - FOOT_M - 2 * BOARD_M, 0.004], [x, y, depthM / 2], PANEL),
    boss(0.012, [x, y, depthM / 2 + 0.004]),
  ]);
}

function carcass(): BufferGeometry {
  const { widthM, heightM, depthM, shelfM } = CABINET;
  const innerM = widthM - 2 * BOARD_M;
  const sideX = (widthM - BOARD_M) / 2;
  const sides = [-1, 1].flatMap((side) => [
    board([BOARD_M, heightM, depthM], [side * sideX, heightM / 2, 0]),
    board(
      [0.03, BOARD_M + 0.002, 0.03],
      [side * (sideX + 0.005), heightM + BOARD_M / 2, depthM / 2 - 0.007],
      BRASS,
    ),
  ]);
  return mergeGeometries([
    ...sides,
    ...drawers(),
    board([widthM + 2 * EAVES_M, BOARD_M, depthM + EAVES_M], [0, heightM + BOARD_M / 2, 0]),
    board([innerM, shelfM - FOOT_M, depthM], [0, (FOOT_M + shelfM) / 2, 0]),
    board([innerM, heightM - shelfM, BOARD_M], [0, (heightM + shelfM) / 2, (BOARD_M - depthM) / 2], LINING),
  ]);
}

/** Hinged on the origin, along its lower edge. Let down, it shows its lining. */
function flap(): BufferGeometry {
  const { widthM, heightM, shelfM } = CABINET;
  const tallM = heightM - shelfM;
  return mergeGeometries([
    board([widthM, tallM, BOARD_M], [0, tallM / 2, 0]),
    board([widthM - 0.03, tallM - 0.03, 0.002], [0, tallM / 2, BOARD_M / 2], PANEL),
    board([widthM - 0.02, tallM - 0.02, 0.002], [0, tallM / 2, -BOARD_M / 2], LINING),
    boss(0.026, [0, tallM / 2, BOARD_M / 2 + 0.002]),
  ]);
}

/** Where one of so many wares stands on the shelf. */
export function placeInCabinet(index: number, count: number): Vector3 {
  const pitchM = (CABINET.widthM - 2 * BOARD_M) / count;
  return new Vector3((index - (count - 1) / 2) * pitchM, CABINET.shelfM, 0.018);
}

/** A small lacquered cabinet, standing on its origin and facing +z. It is seen only while open or closing. */
export class Cabinet {
  readonly object = new Group();
  isOpen = false;
  readonly #material = new MeshStandardMaterial({ vertexColors: true, roughness: 0.35 });
  readonly #flap = new Mesh(flap(), this.#material);
  readonly #carcass = new Mesh(carcass(), this.#material);

  constructor() {
    this.#flap.position.set(0, CABINET.shelfM, (CABINET.depthM + BOARD_M) / 2);
    this.object.name = 'cabinet';
    this.object.visible = false;
    this.object.add(this.#carcass, this.#flap);
  }

  update(deltaS: number): void {
    const { rotation } = this.#flap;
    rotation.x = MathUtils.damp(rotation.x, this.isOpen ? OPEN_RAD : 0, SWING_RATE, deltaS);
    this.object.visible = this.isOpen || rotation.x > SHUT_BELOW_RAD;
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#carcass.geometry.dispose();
    this.#flap.geometry.dispose();
    this.#material.dispose();
  }
}
