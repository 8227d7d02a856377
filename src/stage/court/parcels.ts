import { Color, InstancedMesh, Matrix4, MeshStandardMaterial, type Vector3 } from 'three';
import { parcelGeometry } from './parcel-geometry.ts';

export interface Parcel {
  colour: string;
  position: Vector3;
  turnRad: number;
}

/** Wrapped wares, all in one draw call. */
export class Parcels {
  readonly object: InstancedMesh<ReturnType<typeof parcelGeometry>, MeshStandardMaterial>;
  readonly #most: number;

  constructor(name: string, most: number) {
    this.#most = most;
    this.object = new InstancedMesh(parcelGeometry(), new MeshStandardMaterial({ roughness: 0.55 }), most);
    this.object.name = name;
    this.object.visible = false;
  }

  show(parcels: Parcel[]): void {
    const { object } = this;
    const shown = parcels.slice(0, this.#most);
    for (const [index, { colour, position, turnRad }] of shown.entries()) {
      object.setMatrixAt(index, new Matrix4().makeRotationY(turnRad).setPosition(position));
      object.setColorAt(index, new Color(colour));
    }
    object.count = shown.length;
    object.visible = shown.length > 0;
    object.instanceMatrix.needsUpdate = true;
    if (object.instanceColor) object.instanceColor.needsUpdate = true;
    object.computeBoundingSphere();
  }

  dispose(): void {
    this.object.removeFromParent();
    this.object.geometry.dispose();
    this.object.material.dispose();
    this.object.dispose();
  }
}
