import { expect, it } from 'vitest';
import { dateSchema } from '../../src/content/schema/date.ts';

it.each([
  '2026-03-24',
  '2026/3/24',
  '2026. 3. 24.',
  '2026년 3월 24일 (화)',
  '２０２６．３．２４',
  '20260324',
  '24 March 2026',
  '24-Mar-2026',
  'Tuesday, March 24th, 2026',
  '3/24/2026',
  '24.03.2026',
  '2026-03-24T00:00:00.000Z',
  '2026-03-24 오후 3:20',
])('reads %s as the day that it is', (words) => {
  expect(dateSchema.parse(words)).toBe('2026-03-24');
});

it.each(['03/04/2026', '26.3.24', '46105', 'March 2026', '2026-13-01', 'yesterday', ''])(
  'guesses no day from "%s"',
  (words) => {
    expect(dateSchema.safeParse(words).success).toBe(false);
  },
);
