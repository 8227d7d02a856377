import { z } from 'zod';
import { ALERTS } from '../content/schema/rule.ts';
import { languageSchema } from '../content/schema/scalars.ts';
import { PHASES, STEPS } from '../content/schema/vocabulary.ts';
import { TIERS } from '../engine/narrate/line.ts';
import { keepsakeRecordSchema } from './keepsake-record.ts';
import { sentIdSchema } from './sent-id-schema.ts';
import { visitEventSchema, visitSettingsSchema } from './visit-log-schema.ts';

export const RECORDS_PATH = '/api/headset/records';
export const RECORDS_FORMAT = 1;
/** A whole visit makes about 700 records. */
export const RECORD_LIMITS = { perBatch: 500, batchBytes: 1024 * 1024, perVisit: 20_000 } as const;

const textSchema = z.string().max(4000);

/** From the end of the visitor's words to their text, from that to her first line, and from that to its sound. */
export const WAIT_STAGES = ['hearing', 'wording', 'voicing'] as const;
export type WaitStage = (typeof WAIT_STAGES)[number];

/** She said farewell; the headset was put down; staff moved on; or the page was closed or reloaded. */
export const ENDINGS = ['finished', 'left', 'staff', 'lost'] as const;
export type Ending = (typeof ENDINGS)[number];

const recordBodySchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('begun'),
    packVersion: sentIdSchema,
    settings: visitSettingsSchema,
    /** The visitor's two choices: their words may go to Claude, and may be kept. */
    maySend: z.boolean(),
    mayKeep: z.boolean(),
  }),
  z.object({ type: z.literal('event'), event: visitEventSchema }),
  /** As spoken. Without `mayKeep`, the headset has left the visitor's details out of it. */
  z.object({
    type: z.literal('line'),
    text: textSchema,
    tier: z.enum(TIERS),
    facts: z.array(sentIdSchema).max(20),
    answers: z.boolean(),
  }),
  /** What the visitor said. Refused without `mayKeep`, like `unanswered`. */
  z.object({ type: z.literal('words'), text: textSchema }),
  z.object({ type: z.literal('unanswered'), text: textSchema, language: languageSchema }),
  z.object({ type: z.literal('phase'), phase: z.enum(PHASES) }),
  z.object({ type: z.literal('step'), activity: sentIdSchema, step: z.enum(STEPS) }),
  z.object({ type: z.literal('mission'), mission: sentIdSchema }),
  z.object({ type: z.literal('alert'), alert: z.enum(ALERTS) }),
  z.object({ type: z.literal('wait'), stage: z.enum(WAIT_STAGES), ms: z.number().min(0).max(600_000) }),
  /** A model's sentence that the gate stopped, with the visitor's details left out as in a `line`. */
  z.object({
    type: z.literal('stopped'),
    sentence: textSchema,
    language: languageSchema,
    tier: z.enum(TIERS),
    rule: z.string().max(40),
    cause: z.string().max(100),
    /** The ids of the lines and facts that the model was wording. */
    about: z.array(sentIdSchema).max(8),
  }),
  z.object({ type: z.literal('keepsake'), keepsake: keepsakeRecordSchema }),
  z.object({ type: z.literal('ended'), ending: z.enum(ENDINGS), state: sentIdSchema.nullable() }),
]);
export type RecordBody = z.infer<typeof recordBodySchema>;

/** One thing that a visit stores. `visit` and `seq` name it, so that sending it twice does no harm. */
export const visitRecordSchema = z.object({
  visit: z.uuid(),
  /** Counts from 0, which is the `begun`. */
  seq: z.int().min(0).max(RECORD_LIMITS.perVisit),
  /** By the headset's calendar. */
  atMs: z.int().min(0),
  body: recordBodySchema,
});
export type VisitRecord = z.infer<typeof visitRecordSchema>;

export const recordBatchSchema = z.object({
  format: z.literal(RECORDS_FORMAT),
  /** By the same calendar, so that the server can correct a headset whose clock is wrong. */
  sentAtMs: z.int().min(0),
  /** Each is checked on its own, so that a bad one cannot hold up those behind it. */
  records: z.array(z.unknown()).max(RECORD_LIMITS.perBatch),
});

/** Sent once the batch is on disk. The headset may then drop all of it, the refused too. */
export interface RecordReceipt {
  refused: { index: number; cause: string }[];
}
