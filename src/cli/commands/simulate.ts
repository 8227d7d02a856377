import { simulate } from '../../evaluate/simulate.ts';
import type { VisitorStep } from '../../evaluate/visitor-step.ts';
import { type CourtOptions, withCourt } from '../court-options.ts';
import { openRehearsal } from '../open-rehearsal.ts';
import type { VisitOptions } from '../options.ts';
import { printNotice } from '../print-notice.ts';
import { readLines } from '../read-lines.ts';
import { readStep } from '../read-step.ts';

export async function simulateFile(path: string, options: VisitOptions & CourtOptions): Promise<void> {
  const rehearsal = withCourt(await openRehearsal(options), options);
  const steps: VisitorStep[] = [];
  for await (const line of readLines(path)) steps.push(await readStep(rehearsal.pack, line));
  await simulate(rehearsal, steps, (notice, atMs) => printNotice(rehearsal.pack, notice, atMs, options.json));
}
