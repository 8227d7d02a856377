import {
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { COLOURS } from '../text/theme.ts';

const SILK = { side: 0.02, head: 0.075, foot: 0.05, colour: '#35506b' };
const PIPING = { widthM: 0.004, colour: '#d9c08a' };
const ROD = { headRadiusM: 0.005, footRadiusM: 0.01, knobM: 0.018, colour: '#4a2c1a' };
const CORD = { radiusM: 0.0008, colour: '#6b4a2e' };
const LAYER_M = 0.001;
const TOWARD_WINDOW = new Vector3(0.5, 0.5, 0.7).normalize();

/** It is let down on its cords from this far above its place, where it is out of the picture. */
const RAISED_M = 1.9;
const LOWERING_S = 1.3;

/** Flat parts keep their colour exactly, as ink expects of its paper. Round ones are shaded. */
function coloured(geometry: BufferGeometry, colour: string): BufferGeometry {
  const normals = geometry.getAttribute('normal');
  const normal = new Vector3();
  const colours = Array.from({ length: normals.count }, (_, index) => {
    const light = Math.max(0, normal.fromBufferAttribute(normals, index).dot(TOWARD_WINDOW));
    return new Color(colour).multiplyScalar(0.3 + (0.7 * light) / TOWARD_WINDOW.z).toArray();
  });
  return geometry.setAttribute('color', new Float32BufferAttribute(colours.flat(), 3));
}

function mounting(widthM: number, heightM: number): BufferGeometry {
  const silkM = widthM + 2 * SILK.side;
  const topY = heightM / 2 + SILK.head;
  const bottomY = -heightM / 2 - SILK.foot;
  const silk = new PlaneGeometry(silkM, topY - bottomY).translate(0, (topY + bottomY) / 2, -2 * LAYER_M);
  const piping = new PlaneGeometry(widthM + 2 * PIPING.widthM, heightM + 2 * PIPING.widthM);
  const rod = (radiusM: number, lengthM: number, y: number): BufferGeometry =>
    new CylinderGeometry(radiusM, radiusM, lengthM, 10).rotateZ(Math.PI / 2).translate(0, y, 0);
  const cord = (x: number): BufferGeometry =>
    new CylinderGeometry(CORD.radiusM, CORD.radiusM, RAISED_M, 4).translate(x, topY + RAISED_M / 2, 0);
  return mergeGeometries([
    coloured(silk, SILK.colour),
    coloured(piping.translate(0, 0, -LAYER_M), PIPING.colour),
    coloured(new PlaneGeometry(widthM, heightM), COLOURS.paper),
    coloured(rod(ROD.headRadiusM, silkM, topY), ROD.colour),
    coloured(rod(ROD.footRadiusM, silkM + 2 * ROD.knobM, bottomY), ROD.colour),
    coloured(cord(-widthM / 3), CORD.colour),
    coloured(cord(widthM / 3), CORD.colour),
  ]);
}

/** 족자: blank paper in a silk mounting, let down from the ceiling. It is one draw call. */
export class HangingScroll {
  /** The middle of the paper when it is down. It faces +z. */
  readonly object = new Group();
  /** Whatever is written on it is added here. */
  readonly face: Mesh<BufferGeometry, MeshBasicMaterial>;
  isDown = false;
  #lowered = 0;

  constructor(widthM: number, heightM: number) {
    const material = new MeshBasicMaterial({ vertexColors: true, toneMapped: false });
    this.face = new Mesh(mounting(widthM, heightM), material);
    // By this the mirror knows it for a scroll.
    this.face.userData.scrollM = [widthM, heightM];
    this.object.add(this.face);
    this.update(0);
  }

  update(deltaS: number): void {
    this.#lowered = MathUtils.clamp(this.#lowered + (this.isDown ? deltaS : -deltaS) / LOWERING_S, 0, 1);
    this.face.position.y = RAISED_M * (1 - this.#lowered) ** 3;
    this.face.visible = this.#lowered > 0;
  }

  dispose(): void {
    this.face.geometry.dispose();
    this.face.material.dispose();
  }
}
