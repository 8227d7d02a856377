import { sum } from '../../engine/sum.ts';

/** 0 for no values. */
export function mean(values: number[]): number {
  return sum(values) / Math.max(1, values.length);
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(most, Math.max(least, value));
}
