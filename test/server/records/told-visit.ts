import { randomUUID } from 'node:crypto';
import {
  RECORDS_FORMAT,
  RECORDS_PATH,
  type RecordBody,
  type VisitRecord,
} from '../../../src/protocol/records.ts';

interface Telling {
  atMs?: number;
  mayKeep?: boolean;
  language?: string;
  audience?: 'adult' | 'child';
}

export const line = (text: string, tier = 'script'): RecordBody =>
  ({ type: 'line', text, tier, facts: ['son'], answers: true }) as RecordBody;
export const ended = (ending = 'finished'): RecordBody =>
  ({ type: 'ended', ending, state: null }) as RecordBody;

/** A visit's records as a headset numbers them: its beginning, and then these, a second apart. */
export function toldVisit(
  bodies: RecordBody[],
  { atMs = Date.now() - 3_600_000, mayKeep = false, language = 'ko', audience = 'adult' }: Telling = {},
): VisitRecord[] {
  const visit = randomUUID();
  const settings = {
    seed: 0,
    language,
    followsLanguage: true,
    audience,
    accessible: false,
    lengthMs: 900_000,
    activities: [],
  };
  const begun: RecordBody = { type: 'begun', packVersion: 'abc123', settings, maySend: false, mayKeep };
  return [begun, ...bodies].map((body, seq) => ({ visit, seq, atMs: atMs + seq * 1000, body }));
}

export function deliver(
  headset: { send(method: string, path: string, body: unknown): Promise<Response> },
  records: unknown[],
  sentAtMs = Date.now(),
) {
  return headset.send('POST', RECORDS_PATH, { format: RECORDS_FORMAT, sentAtMs, records });
}
