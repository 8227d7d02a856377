import type { Fault, Finding } from '../../protocol/device-report.ts';

/** A finding with those of the faults that hold. */
export function findingOf(
  faults: Partial<Record<Fault, boolean>>,
  figures: Finding['figures'] = {},
): Finding {
  return { faults: (Object.keys(faults) as Fault[]).filter((fault) => faults[fault]), figures };
}
