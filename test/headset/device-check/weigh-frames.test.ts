import { expect, test } from 'vitest';
import { weighFrames } from '../../../src/headset/device-check/weigh-frames.ts';

const frames = (onTime: number, late: number) => [...Array(onTime).fill(13.9), ...Array(late).fill(27.8)];

test.each([
  [[], frames(97, 3)],
  [['uneven-frames'], frames(90, 10)],
  [['slow-frames'], frames(30, 70)],
  [['no-frames'], []],
])('at 72 Hz it finds %j', (faults, framesMs) => {
  expect(weighFrames(framesMs, 72).faults).toEqual(faults);
});

test('frames are judged by the rate that is wanted of them', () => {
  const { faults, figures } = weighFrames(frames(0, 100), 30);
  expect(faults).toEqual([]);
  expect(figures).toMatchObject({ usualFrameMs: 27.8, lateShare: 0, framesPerS: expect.closeTo(36, 0) });
});
