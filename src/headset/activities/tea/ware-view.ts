import {
  BatchedMesh,
  type BufferGeometry,
  Color,
  Group,
  MathUtils,
  type Mesh,
  Object3D,
  Vector3,
} from 'three';
import type { Props } from '../../../stage/props/load-props.ts';
import type { Piece } from './piece.ts';
import { TOPS } from './piece-designs.ts';
import type { TableMarks } from './table-marks.ts';

/** A lid is lifted this high as it is taken off. */
const LID_ARC_M = 0.04;
/** A shadow is this much wider than its piece, and is gone once the piece is this high. */
const SHADOW = { spread: 1.35, goneAtM: 0.3 };
const PLAIN = new Color(1, 1, 1);
const POINTED_AT = new Color(1.35, 1.25, 1);
const TABLE_TOPS = Object.values(TOPS);

const lid = new Object3D();
const point = new Vector3();

/** Draws all the pieces and their lids in one call. */
export class WareView {
  readonly object = new Group();
  readonly #batch: BatchedMesh;
  readonly #parts: { piece: Piece; body: number; lid: number | undefined }[];

  constructor(pieces: readonly Piece[], props: Props) {
    const models = pieces.map((piece) => ({
      piece,
      body: props.make(piece.name).mesh,
      lid: piece.design.lid && props.make(piece.design.lid).mesh,
    }));
    const meshes = models.flatMap(({ body, lid }) => (lid ? [body, lid] : [body]));
    const total = (count: (geometry: BufferGeometry) => number): number =>
      meshes.reduce((sum, { geometry }) => sum + count(geometry), 0);
    const vertices = total((geometry) => geometry.getAttribute('position').count);
    const indices = total(({ index }) => index?.count ?? 0);
    const batch = new BatchedMesh(
      meshes.length,
      vertices,
      indices,
      meshes.flatMap(({ material }) => material)[0],
    );
    const add = ({ geometry }: Mesh): number => batch.addInstance(batch.addGeometry(geometry));
    batch.frustumCulled = batch.perObjectFrustumCulled = batch.sortObjects = false;
    this.#batch = batch;
    // By instance, for the mirror.
    batch.userData.props = meshes.map(({ userData }) => userData.name);
    this.#parts = models.map(({ piece, body, lid }) => ({ piece, body: add(body), lid: lid && add(lid) }));
    this.object.add(batch, ...pieces.map(({ object }) => object));
  }

  /** `size` grows from 0 to 1 as the set appears. */
  update(size: number, pointedAt: Piece | null, marks: TableMarks): void {
    for (const part of this.#parts) {
      const { piece } = part;
      const { object, pose } = piece;
      object.position.copy(pose.position);
      object.rotation.set(0, pose.turnRad, pose.tiltRad);
      object.scale.setScalar(size);
      object.updateMatrix();
      this.#batch.setMatrixAt(part.body, object.matrix);
      this.#batch.setColorAt(part.body, piece === pointedAt ? POINTED_AT : PLAIN);
      if (part.lid !== undefined) this.#placeLid(piece, part.lid);
      if (!piece.base) castShadow(piece, size, marks);
    }
  }

  dispose(): void {
    this.#batch.dispose();
  }

  #placeLid({ object, shape, design, side, home, openness }: Piece, instance: number): void {
    const laid = design[side].lid;
    const across = MathUtils.smoothstep(openness, 0.1, 0.7);
    const down = MathUtils.smoothstep(openness, 0.6, 1);
    const arcM = LID_ARC_M * Math.sin(Math.PI * openness);
    point.set(laid?.x ?? 0, 0, laid?.z ?? 0).add(home.position);
    lid.position.copy(shape.mouth).applyMatrix4(object.matrix);
    const heightY = MathUtils.lerp(lid.position.y, point.y, down) + arcM;
    lid.position.lerp(point, across).setY(heightY);
    lid.quaternion.copy(object.quaternion);
    lid.scale.copy(object.scale);
    lid.updateMatrix();
    this.#batch.setMatrixAt(instance, lid.matrix);
  }
}

function castShadow({ pose: { position }, shape }: Piece, size: number, marks: TableMarks): void {
  for (const top of TABLE_TOPS) {
    if (Math.abs(position.x - top.x) > top.widthM / 2 || Math.abs(position.z - top.z) > top.depthM / 2)
      continue;
    const strength = 1 - (position.y - top.y) / SHADOW.goneAtM;
    marks.lay('shadow', point.copy(position).setY(top.y), shape.radiusM * SHADOW.spread * size, strength);
  }
}
