import { type BufferGeometry, CylinderGeometry, Mesh, MeshStandardMaterial, SphereGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { coloured } from './coloured.ts';

const PORCELAIN = '#e9ece6';
const DISH = { radiusM: 0.075, footRadiusM: 0.035, footM: 0.022, bowlM: 0.014 };
const SWEET = { radiusM: 0.021, flatness: 0.55 };
/** Stacked in rings, as on a court table. */
const RINGS = [
  { count: 6, radiusM: 0.043 },
  { count: 3, radiusM: 0.023 },
  { count: 1, radiusM: 0 },
];

/** A footed dish, standing on its origin. It is one draw call. */
export function dishOfSweets(colour: string): Mesh<BufferGeometry, MeshStandardMaterial> {
  const { radiusM, footRadiusM, footM, bowlM } = DISH;
  const layerM = 1.6 * SWEET.radiusM * SWEET.flatness;
  const sweets = RINGS.flatMap((ring, layer) =>
    Array.from({ length: ring.count }, (_, index) => {
      const angleRad = (2 * Math.PI * index) / ring.count + layer;
      const sweet = new SphereGeometry(SWEET.radiusM, 10, 6).scale(1, SWEET.flatness, 1);
      const y = footM + bowlM + (layer + 0.5) * layerM;
      return coloured(sweet, colour, [
        ring.radiusM * Math.cos(angleRad),
        y,
        ring.radiusM * Math.sin(angleRad),
      ]);
    }),
  );
  const geometry = mergeGeometries([
    coloured(new CylinderGeometry(footRadiusM * 0.8, footRadiusM, footM, 20), PORCELAIN, [0, footM / 2, 0]),
    coloured(new CylinderGeometry(radiusM, footRadiusM, bowlM, 28), PORCELAIN, [0, footM + bowlM / 2, 0]),
    ...sweets,
  ]);
  const dish = new Mesh(geometry, new MeshStandardMaterial({ vertexColors: true, roughness: 0.45 }));
  dish.name = 'sweets-of-the-season';
  return dish;
}
