import { z } from 'zod';
import { idSchema, languageSchema } from '../content/schema/scalars.ts';
import { acquaintanceSchema } from '../engine/memory/acquaintance.ts';
import { type BrushDab, LIMITS, PAPER_SIDE } from './keepsake-page.ts';
import { ticketSchema } from './keepsake-ticket.ts';

export const MOOD_MOMENTS = ['arriving', 'leaving'] as const;
export type MoodMoment = (typeof MOOD_MOMENTS)[number];
export const MOOD_SCORES = [1, 2, 3, 4, 5] as const;
export type MoodScore = (typeof MOOD_SCORES)[number];

export const LEAF_FORMAT = 1;
/** A full sheet, and the head of each of its strokes. */
const MOST_DABS = 6500;

const wordsSchema = z.string().min(1).max(LIMITS.storyChars);
/** The head or the tail of a stroke may run off the paper. */
const lengthSchema = z
  .int()
  .min(-PAPER_SIDE)
  .max(2 * PAPER_SIDE);
const dabSchema: z.ZodType<BrushDab> = z.tuple([
  lengthSchema,
  lengthSchema,
  lengthSchema.min(0),
  z.int().min(0).max(100),
]);

/** What one visit leaves on a keepsake. Facts and seals are ids, so that a curator's corrections reach it. */
const leafSchema = z.object({
  format: z.literal(LEAF_FORMAT),
  language: languageSchema,
  letter: z.object({
    opening: wordsSchema.nullable(),
    /** A part that is not the visitor's own came from a card. Its text is null where theirs was not kept. */
    parts: z.array(z.object({ text: wordsSchema.nullable(), isOwn: z.boolean() })).max(30),
    paperColour: z
      .string()
      .regex(/^#[0-9a-f]{6}$/i)
      .nullable(),
  }),
  brushwork: z
    .object({
      character: z.string().min(1).max(8),
      strokes: z
        .array(z.array(dabSchema).min(1))
        .refine((strokes) => strokes.flat().length <= MOST_DABS, `must hold at most ${MOST_DABS} points`),
    })
    .nullable(),
  /** Her farewell, in a wording that names nobody. */
  parting: z.string().max(LIMITS.storyChars),
  seals: z.array(idSchema).max(100),
  /** For their return. It also says what they were taught. */
  acquaintance: acquaintanceSchema,
  /** Null unless they let their words be kept. `texts` are those that the acquaintance refers to. */
  own: z
    .object({
      name: wordsSchema.nullable(),
      parting: z.string().max(LIMITS.storyChars),
      texts: z.array(wordsSchema).max(101),
    })
    .nullable(),
});
export type Leaf = z.infer<typeof leafSchema>;

export const keepsakeRecordSchema = z.discriminatedUnion('kind', [
  /** Sent first, and again as the visit goes on, so that one cut short still leaves something. */
  z.object({ kind: z.literal('leaf'), ticket: ticketSchema, leaf: leafSchema }),
  z.object({ kind: z.literal('mood'), moment: z.enum(MOOD_MOMENTS), score: z.literal(MOOD_SCORES) }),
  z.object({ kind: z.literal('story'), language: languageSchema, text: wordsSchema }),
]);
export type KeepsakeRecord = z.infer<typeof keepsakeRecordSchema>;
