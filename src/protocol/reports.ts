import { z } from 'zod';
import type { Text } from '../content/schema/scalars.ts';
import type { Tier } from '../engine/narrate/line.ts';
import { DAY_MS } from './days.ts';
import type { WaitStage } from './records.ts';

export const REPORT_PATH = '/api/account/report';
const LONGEST_REPORT_DAYS = 3660;

/** The venue's days, both included. */
export const periodSchema = z
  .object({ from: z.iso.date(), to: z.iso.date() })
  .refine(({ from, to }) => from <= to, 'The first day is after the last.')
  .refine(
    ({ from, to }) => Date.parse(to) - Date.parse(from) < LONGEST_REPORT_DAYS * DAY_MS,
    `A report covers at most ${LONGEST_REPORT_DAYS} days.`,
  );
export type Period = z.infer<typeof periodSchema>;

export interface ReportDay {
  day: string;
  visits: number;
  /** Those that reached her farewell. */
  finished: number;
  costUsd: number;
}

export interface Counted {
  id: string;
  /** The content's own title, while it has one. */
  title?: Text;
  count: number;
}

export interface Report {
  days: ReportDay[];
  /** Of the finished visits. Null with none. */
  meanMinutes: number | null;
  children: number;
  languages: Counted[];
  /** The phase or activity that each unfinished visit had reached, in the order of a visit. */
  leftAt: Counted[];
  missions: Counted[];
  /** Her sentences, by who worded them. */
  tiers: Record<Tier, number>;
  waits: { stage: WaitStage; count: number; medianMs: number | null; p95Ms: number | null }[];
  todayUsd: number;
  dailyCapUsd: number | null;
}
