import type { Findings } from './evaluate.ts';

export const METRICS = ['pci', 'ret', 'ics', 'mdn', 'ecs'] as const;
export type Metric = (typeof METRICS)[number];

/** Each from 0 to 1, or null where it was not measured. */
export function scoresOf(findings: Findings): Record<Metric, number | null> {
  const rounded = (part?: { score: number | null }): number | null =>
    part?.score == null ? null : Number(part.score.toFixed(3));
  return {
    pci: rounded(findings.personality),
    ret: rounded(findings.relationship),
    ics: rounded(findings.logic),
    mdn: rounded(findings.forgetting),
    ecs: rounded(findings.feeling),
  };
}
