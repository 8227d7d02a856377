import { expect, it } from 'vitest';
import { munan } from './run-munan.ts';

it('simulate prints each seal as it is earned, under the preset that was asked for', async () => {
  const steps = '{"attempt":"good"}\n'.repeat(4);
  const { code, rows } = await munan(['simulate', '-', '--court', 'family-day'], steps);
  expect(code).toBe(0);
  expect(rows).toContainEqual({ at: expect.any(Number), type: 'seal', seal: 'first-tea' });
  expect(rows).toContainEqual({ at: expect.any(Number), type: 'seal', seal: 'quick-hands' });
});
