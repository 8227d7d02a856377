import type { Alert } from '../content/schema/rule.ts';
import type { Text } from '../content/schema/scalars.ts';
import type { Audience } from '../content/schema/vocabulary.ts';
import type { Tier } from '../engine/narrate/line.ts';
import type { Ending } from './records.ts';

export const VISITS_PATH = '/api/staff/visits';

export interface VisitSummary {
  id: string;
  headset: string;
  beganAtMs: number;
  endedAtMs: number | null;
  ending: Ending | null;
  language: string;
  audience: Audience;
  packVersion: string;
  maySend: boolean;
  mayKeep: boolean;
  /** Her lines have been kept for as long as they may be. */
  areLinesExpired: boolean;
}

export type Moment = { seq: number; atMs: number } & (
  | { type: 'line'; text: string; tier: Tier; facts: string[] }
  | { type: 'words'; text: string }
  | { type: 'alert'; alert: Alert }
  | { type: 'activity'; title: Text }
);

export interface VisitHistory extends VisitSummary {
  moments: Moment[];
}
