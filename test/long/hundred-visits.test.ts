import { expect, test } from 'vitest';
import { visitAfterVisit } from '../browser/play/visit-after-visit.ts';

const ROUNDS = 25;
/** By then every activity has been both played and left, and most code has been compiled. */
const WARM_AFTER_ROUNDS = 5;
const WINDOW_ROUNDS = 5;
const MOST_GROWTH_BYTES_PER_VISIT = 25_000;

test('100 visits in a row in one page leave the heap and the GPU flat', { timeout: 3_600_000 }, async () => {
  const rounds = await visitAfterVisit(
    ROUNDS,
    (visit) => visit % 3 === 0,
    (holdings) => console.log(JSON.stringify(holdings)),
  );
  const warm = rounds.slice(WARM_AFTER_ROUNDS);
  const { gpu, sceneObjects } = warm[0];
  for (const holdings of warm) expect(holdings).toMatchObject({ gpu, sceneObjects });

  // Whatever leaks raises the floor of a figure, and whatever is only let go late does not.
  const [early, late] = [warm.slice(0, WINDOW_ROUNDS), warm.slice(-WINDOW_ROUNDS)];
  const growthOf = (figure: 'heapBytes' | 'nodes' | 'listeners') =>
    Math.min(...late.map((each) => each[figure])) - Math.min(...early.map((each) => each[figure]));
  const visitsBetween = 4 * (warm.length - WINDOW_ROUNDS);
  expect(growthOf('heapBytes') / visitsBetween).toBeLessThan(MOST_GROWTH_BYTES_PER_VISIT);
  for (const figure of ['nodes', 'listeners'] as const)
    expect(growthOf(figure)).toBeLessThan(visitsBetween / 4);
});
