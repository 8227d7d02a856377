import { expect, test } from 'vitest';
import { SETTLED_WITHIN_BYTES, visitAfterVisit } from './play/visit-after-visit.ts';

test('a second round of visitors, one to each activity, leaves no more on the GPU or in the heap', async () => {
  const [first, second] = await visitAfterVisit(2, () => false);
  expect(first.gpu.Texture).toBeGreaterThan(0);
  expect(second).toMatchObject({ gpu: first.gpu, sceneObjects: first.sceneObjects });
  expect(second.heapBytes - first.heapBytes).toBeLessThan(SETTLED_WITHIN_BYTES);
});
