import { MAX_TOKENS } from './inference-files.ts';

const BUCKETS = 256;
const EXACT_UP_TO = BUCKETS / 2;

/** Near distances have a bucket each, and far ones share them on a log scale. */
function bucketOf(distance: number): number {
  const far = Math.abs(distance);
  if (far <= EXACT_UP_TO) return distance;
  const share = Math.log(far / EXACT_UP_TO) / Math.log((MAX_TOKENS - 1) / EXACT_UP_TO);
  return Math.sign(distance) * (Math.ceil(share * (EXACT_UP_TO - 1)) + EXACT_UP_TO);
}

/** For each query token and each key token, the row of the model's table of distances that lies between them. */
export function distanceRows(tokens: number): BigInt64Array {
  return BigInt64Array.from({ length: tokens * tokens }, (_, cell) =>
    BigInt(BUCKETS + bucketOf(Math.floor(cell / tokens) - (cell % tokens))),
  );
}
