import { getPriority, setPriority } from 'node:os';
import { createBirpc } from 'birpc';

/** A busy core gives it a third of the time that it gives the server, so a curator is not starved either. */
const NICENESS = 5;

/** Each module is loaded by its first job, so a process that only reads files never loads a model. */
function job<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Module[Name] {
  const run = async (...inputs: unknown[]): Promise<unknown> =>
    ((await load())[name] as (...inputs: unknown[]) => unknown)(...inputs);
  return run as Module[Name];
}

const jobs = {
  readTexts: job(() => import('../content/read-texts.ts'), 'readTexts'),
  markWithdrawn: job(() => import('../content/mark-withdrawn.ts'), 'markWithdrawn'),
  mergeTexts: job(() => import('../studio/merge-texts.ts'), 'mergeTexts'),
  retireOutdated: job(() => import('../studio/retire-outdated.ts'), 'retireOutdated'),
  markApproved: job(() => import('../studio/mark-approved.ts'), 'markApproved'),
  writeSheet: job(() => import('../../models/sheets/export-facts.ts'), 'exportFacts'),
  readSheet: job(() => import('../studio/read-sheet.ts'), 'readSheet'),
  listLines: job(() => import('./pack-jobs.ts'), 'listLines'),
  makeVectors: job(() => import('./pack-jobs.ts'), 'makeVectors'),
  understand: job(() => import('./pack-jobs.ts'), 'understand'),
  compare: job(() => import('./pack-jobs.ts'), 'compare'),
  sortItems: job(() => import('../review/sort-items.ts'), 'sortItems'),
  addAsk: job(() => import('../review/add-ask.ts'), 'addAsk'),
};
export type Jobs = typeof jobs;

setPriority(Math.max(getPriority(), NICENESS));
createBirpc(jobs, {
  post: (message) => process.send?.(message),
  on: (listener) => process.on('message', listener),
});
process.on('disconnect', () => process.exit());
