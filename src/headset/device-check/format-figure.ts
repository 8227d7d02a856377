import type { Language } from '../../content/schema/scalars.ts';
import type { Figure } from '../../protocol/device-report.ts';

const BYTE_UNITS = [
  [1e9, 'GB'],
  [1e6, 'MB'],
  [1e3, 'kB'],
] as const;
const UNITS = { Ms: ' ms', Db: ' dB', Hz: ' Hz' };

/** A number with the unit that its name ends in. */
export function formatFigure(name: Figure, value: number, language: Language): string {
  const digits = (amount: number): string =>
    amount.toLocaleString(language, { maximumFractionDigits: amount < 100 ? 1 : 0 });
  if (name.endsWith('Share')) return `${digits(100 * value)}%`;
  if (name.endsWith('Bytes')) {
    const [bytes, unit] = BYTE_UNITS.find(([least]) => value >= least) ?? [1e6, 'MB'];
    return `${digits(value / bytes)} ${unit}`;
  }
  return digits(value) + (Object.entries(UNITS).find(([ending]) => name.endsWith(ending))?.[1] ?? '');
}
