/** Waits are counted in buckets, each this much longer than the last, so a percentile is right to within 5%. */
const GROWTH = 1.1;

export function bucketOf(waitMs: number): number {
  return Math.round(Math.log(Math.max(1, waitMs)) / Math.log(GROWTH));
}

/** Null if nothing was counted. */
export function percentileMs(counts: Map<string, number>, share: number): number | null {
  const buckets = [...counts].map(([bucket, count]) => ({ bucket: Number(bucket), count }));
  let remaining = share * buckets.reduce((sum, { count }) => sum + count, 0);
  for (const { bucket, count } of buckets.sort((a, b) => a.bucket - b.bucket)) {
    remaining -= count;
    if (remaining <= 0) return Math.round(GROWTH ** bucket);
  }
  return null;
}
