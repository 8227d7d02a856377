import { type BufferGeometry, SphereGeometry } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const PARCEL = { widthM: 0.076, heightM: 0.044, depthM: 0.062 };
const CORNER_M = 0.01;
const KNOT_M = 0.009;
const EAR = { lengthM: 0.022, widthM: 0.011, thicknessM: 0.004, tiltRad: 0.6 };
/** The cloth's corners, drawn up over the box to the knot. */
const FOLD = { widthM: 0.022, proudM: 0.003 };

function blob(x: number, y: number, z: number): BufferGeometry {
  return new SphereGeometry(1, 10, 6).toNonIndexed().scale(x, y, z);
}

/** Something tied up in a wrapping cloth, standing on the origin. */
export function parcelGeometry(): BufferGeometry {
  const { widthM, heightM, depthM } = PARCEL;
  const box = (x: number, y: number, z: number): BufferGeometry =>
    new RoundedBoxGeometry(x, y, z, 2, CORNER_M).translate(0, y / 2, 0);
  const knotY = heightM + KNOT_M / 2;
  const ears = [-1, 1].map((side) =>
    blob(EAR.lengthM, EAR.thicknessM, EAR.widthM)
      .translate(side * EAR.lengthM, 0, 0)
      .rotateZ(side * EAR.tiltRad)
      .translate(0, knotY, 0),
  );
  return mergeGeometries([
    box(widthM, heightM, depthM),
    box(FOLD.widthM, heightM + FOLD.proudM, depthM + 2 * FOLD.proudM),
    blob(KNOT_M, KNOT_M, KNOT_M).translate(0, knotY, 0),
    ...ears,
  ]);
}
