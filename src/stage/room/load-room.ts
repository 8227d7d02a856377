import {
  Box3,
  Color,
  DirectionalLight,
  type Group,
  HemisphereLight,
  Light,
  Mesh,
  type Object3D,
  Vector3,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { z } from 'zod';
import { bakedMaterial } from './baked-material.ts';
import { flame } from './flame.ts';
import { type RoomFile, roomFileSchema, thingMarkerSchema } from './room-file.ts';
import type { Thing } from './thing-at.ts';

export interface Room {
  /** The baked room, and the lamps for whatever moves in it. Draw it with `NeutralToneMapping`. */
  object: Group;
  /** An id can occur more than once. The first is the one to look at. */
  things: Thing[];
  anchors: { plaque: Object3D; elderSeat: Object3D };
  /** Colours the light, and keeps its brightness. With no colour, it is as it was baked. */
  setDaylight(colour?: string): void;
  update(deltaS: number): void;
}

/** The clock starts again before a shader's floats grow too coarse to animate by. */
const CLOCK_PERIOD_S = 3600;

/** A darker colour than this does dim the room. */
const DIMMEST_TINT = 0.5;

function lamps({ sky, beams }: RoomFile['lights']): Object3D[] {
  const directed = beams.flatMap(({ colour, intensity, from }) => {
    const lamp = new DirectionalLight(colour, intensity);
    lamp.position.set(...from);
    // With its target in the room too, the lamp keeps its direction when the room is moved.
    return [lamp, lamp.target];
  });
  const hemisphere = new HemisphereLight(sky.colour, sky.groundColour, sky.intensity);
  // A hemisphere takes "up" from its place in the world, which must stay overhead when the room is moved.
  hemisphere.position.y = 1000;
  return [hemisphere, ...directed];
}

function thingsIn(object: Object3D): Thing[] {
  return object.children
    .filter(({ userData }) => 'thing' in userData)
    .map(({ userData, position }) => {
      const { thing, sizeM } = thingMarkerSchema.parse(userData);
      return {
        id: thing,
        centre: position.clone(),
        box: new Box3().setFromCenterAndSize(position, new Vector3(...sizeM)),
      };
    });
}

function hasSheen({ geometry }: Mesh): boolean {
  const sheen = geometry.getAttribute('_sheen');
  return Array.from({ length: sheen.count }).some((_, vertex) => sheen.getX(vertex) > 0);
}

export async function loadRoom(url: string, onProgress?: (fraction: number) => void): Promise<Room> {
  const { scene: object } = await new GLTFLoader().loadAsync(url, ({ loaded, total }) => {
    if (total > 0) onProgress?.(Math.min(1, loaded / total));
  });
  const file = roomFileSchema.safeParse(object.userData);
  if (!file.success) throw new Error(`${url} is not a room:\n${z.prettifyError(file.error)}`);
  const anchor = (name: string): Object3D => {
    const node = object.getObjectByName(name);
    if (!node) throw new Error(`The room ${url} has no node named "${name}".`);
    return node;
  };

  const timeS = { value: 0 };
  const daylight = { value: new Color() };
  for (const mesh of object.children) {
    if (mesh instanceof Mesh)
      mesh.material = bakedMaterial(mesh.material, file.data.panorama, { timeS, daylight }, hasSheen(mesh));
  }
  object.getObjectByName('flame')?.add(flame(timeS));
  // Pointers test the boxes of `things`, not tens of thousands of triangles.
  object.traverse((node) => {
    node.raycast = (): void => {};
  });
  object.add(...lamps(file.data.lights));
  const lights = object.children.flatMap((lamp) =>
    lamp instanceof Light ? { lamp, own: lamp.color.clone() } : [],
  );
  return {
    object,
    things: thingsIn(object),
    anchors: { plaque: anchor('plaque'), elderSeat: anchor('elder-seat') },
    setDaylight(colour = '#ffffff'): void {
      const tint = daylight.value.set(colour);
      const brightness = 0.2126 * tint.r + 0.7152 * tint.g + 0.0722 * tint.b;
      tint.multiplyScalar(1 / Math.max(brightness, DIMMEST_TINT));
      for (const { lamp, own } of lights) lamp.color.copy(own).multiply(tint);
    },
    update(deltaS): void {
      timeS.value = (timeS.value + deltaS) % CLOCK_PERIOD_S;
    },
  };
}
