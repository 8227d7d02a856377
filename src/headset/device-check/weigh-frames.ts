import type { Finding } from '../../protocol/device-report.ts';
import { findingOf } from './finding-of.ts';

/** A frame that takes this many times its allowance has missed the display's turn. */
const LATE_FROM = 1.5;
const MOST_LATE_SHARE = 0.05;
const LEAST_FRAMES = 2;

/** Judges the times between frames against the rate that the display asks for. */
export function weighFrames(framesMs: readonly number[], targetHz: number): Finding {
  if (framesMs.length < LEAST_FRAMES) return findingOf({ 'no-frames': true });
  const sorted = framesMs.toSorted((one, other) => one - other);
  const atShare = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
  const lateFromMs = (LATE_FROM * 1000) / targetHz;
  const lateShare = sorted.filter((ms) => ms > lateFromMs).length / sorted.length;
  const isSlow = atShare(0.5) > lateFromMs;
  const framesPerS = (1000 * sorted.length) / sorted.reduce((sum, ms) => sum + ms);
  return findingOf(
    { 'slow-frames': isSlow, 'uneven-frames': !isSlow && lateShare > MOST_LATE_SHARE },
    { targetHz, framesPerS, usualFrameMs: atShare(0.5), slowFrameMs: atShare(0.99), lateShare },
  );
}
