import { expect, test } from 'vitest';
import { visitAfterVisit } from '../browser/play/visit-after-visit.ts';

const ROUNDS = 25;
/** By then every activity has been both played and left, and most code has been compiled. */
const WARM_AFTER_ROUNDS = 5;
const MOST_GROWTH_BYTES_PER_VISIT = 25_000;

test('100 visits in a row in one page leave the heap and the GPU flat', { timeout: 3_600_000 }, async () => {
  const rounds = await visitAfterVisit(
    ROUNDS,
    (visit) => visit % 3 === 0,
    (holdings) => console.log(JSON.stringify(holdings)),
  );
  const [warm, ...later] = rounds.slice(WARM_AFTER_ROUNDS - 1);
  for (const holdings of later) expect(holdings).toEqual({ ...warm, heapBytes: expect.any(Number) });
  const growthBytes = later.at(-1).heapBytes - warm.heapBytes;
  expect(growthBytes / (4 * later.length)).toBeLessThan(MOST_GROWTH_BYTES_PER_VISIT);
});
