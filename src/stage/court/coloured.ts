import { BufferAttribute, type BufferGeometry, Color } from 'three';

/** Colours a shape's vertices and moves it into place, so that shapes of many colours can be one mesh. */
export function coloured(
  geometry: BufferGeometry,
  colour: string,
  at: [number, number, number],
): BufferGeometry {
  const { count } = geometry.getAttribute('position');
  const rgb = new Color(colour).toArray();
  const colours = Float32Array.from({ length: count * 3 }, (_, index) => rgb[index % 3] ?? 0);
  return geometry.setAttribute('color', new BufferAttribute(colours, 3)).translate(...at);
}
