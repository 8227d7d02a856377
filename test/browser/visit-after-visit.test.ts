import { expect, test } from 'vitest';
import { visitAfterVisit } from './play/visit-after-visit.ts';

test('a second round of visitors, one to each activity, leaves no more on the GPU or in the scene', async () => {
  const [first, second] = await visitAfterVisit(2, () => false);
  expect(first.gpu.Texture).toBeGreaterThan(0);
  expect(second).toEqual({ ...first, heapBytes: expect.any(Number) });
  // Compiled code still grows this early. One visit's ink alone is more than half a megabyte.
  expect(second.heapBytes - first.heapBytes).toBeLessThan(2_000_000);
});
