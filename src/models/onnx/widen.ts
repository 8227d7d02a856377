const PATTERNS = 2 ** 16;
let table: Float32Array | undefined;

/** IEEE 754 half precision: a sign, five bits of exponent and ten of fraction. */
function valueOfHalf(bits: number): number {
  const sign = bits >> 15 ? -1 : 1;
  const exponent = (bits >> 10) & 0b11111;
  const fraction = (bits & 0b11_1111_1111) / 1024;
  if (exponent === 0) return sign * fraction * 2 ** -14;
  if (exponent === 0b11111) return fraction === 0 ? sign * Number.POSITIVE_INFINITY : Number.NaN;
  return sign * (1 + fraction) * 2 ** (exponent - 15);
}

/** 16-bit floats as 32-bit ones. Node 20 has no Float16Array. */
export function widen(halves: Uint16Array): Float32Array {
  table ??= Float32Array.from({ length: PATTERNS }, (_, bits) => valueOfHalf(bits));
  const floats = new Float32Array(halves.length);
  for (let index = 0; index < halves.length; index++) floats[index] = table[halves[index] ?? 0] ?? 0;
  return floats;
}
