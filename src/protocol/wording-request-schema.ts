import { z } from 'zod';
import { languageSchema } from '../content/schema/scalars.ts';
import { AUDIENCES, MOODS, SEASONS, STAGES } from '../content/schema/vocabulary.ts';
import { EPISODE_KINDS } from '../engine/memory/episodes.ts';
import type { WordingRequest } from '../engine/narrate/narrator.ts';
import { AIMS, type Part } from '../engine/plan/brief.ts';
import { slotsSchema } from '../engine/plan/slots.ts';
import { sentIdSchema } from './sent-id-schema.ts';

/** Several times the longest that a visitor may say, or that she does. */
const turnSchema = z.string().max(4000);

const partsSchema: z.ZodType<Part[]> = z
  .array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('fact'), id: sentIdSchema }),
      z.object({ kind: z.literal('foreign-notice'), language: languageSchema }),
      z.object({
        kind: z.literal('line'),
        id: sentIdSchema,
        variant: z.int().min(0),
        slots: slotsSchema,
      }),
    ]),
  )
  .min(1)
  .max(8);

export const wordingRequestSchema: z.ZodType<WordingRequest> = z.object({
  packVersion: sentIdSchema,
  language: languageSchema,
  audience: z.enum(AUDIENCES),
  stage: z.enum(STAGES),
  mood: z.enum(MOODS),
  aim: z.enum(AIMS),
  answers: z.boolean(),
  parts: partsSchema,
  opened: z.boolean(),
  name: z.string().max(60).nullable(),
  turns: z.array(z.object({ speaker: z.enum(['host', 'visitor']), text: turnSchema })).max(20),
  memories: z
    .array(
      z.object({
        kind: z.enum(EPISODE_KINDS),
        about: sentIdSchema.nullable(),
        words: turnSchema.nullable(),
        earlier: z.boolean().optional(),
      }),
    )
    .max(20),
  title: sentIdSchema.optional(),
  season: z.enum(SEASONS).optional(),
  retracted: z.array(sentIdSchema).max(10_000).optional(),
  doubt: z
    .object({ about: z.enum(['question', 'letter']), words: turnSchema, options: partsSchema })
    .optional(),
});
