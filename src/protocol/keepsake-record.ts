import { z } from 'zod';
import { idSchema, languageSchema } from '../content/schema/scalars.ts';
import { AUDIENCES } from '../content/schema/vocabulary.ts';
import { ticketSchema } from './keepsake-ticket.ts';

export const MOOD_MOMENTS = ['arriving', 'leaving'] as const;
export const MOOD_SCORES = [1, 2, 3, 4, 5] as const;
export const MOST_STORY_CHARS = 2000;
/** The side of the paper in the whole numbers that brushwork is given in. */
export const PAPER_SIDE = 1000;
const MOST_DABS = 6500;

const wordsSchema = z.string().min(1).max(MOST_STORY_CHARS);
const placeSchema = z
  .int()
  .min(-PAPER_SIDE)
  .max(2 * PAPER_SIDE);

/** The brush at one point: x, y (down), radius, and dryness in hundredths. */
const dabSchema = z.tuple([
  placeSchema,
  placeSchema,
  z.int().min(0).max(PAPER_SIDE),
  z.int().min(0).max(100),
]);
export type BrushStroke = z.infer<typeof dabSchema>[];

/** `isPersonal` marks words that the visitor said, or that may repeat them. */
const sayingSchema = z.object({ text: wordsSchema, isPersonal: z.boolean() });

/** What one visit leaves on a keepsake. Facts and seals are ids, so that a curator's corrections reach it. */
export const leafSchema = z.object({
  version: z.literal(1),
  language: languageSchema,
  audience: z.enum(AUDIENCES),
  name: wordsSchema.optional(),
  letter: z.array(sayingSchema).max(30),
  brushwork: z
    .object({
      character: z.string().min(1).max(8),
      strokes: z
        .array(z.array(dabSchema).min(1))
        .refine((strokes) => strokes.flat().length <= MOST_DABS, `must hold at most ${MOST_DABS} points`),
    })
    .optional(),
  parting: z.array(sayingSchema.extend({ isByModel: z.boolean() })).max(40),
  taught: z.array(idSchema).max(1000),
  seals: z.array(idSchema).max(100),
});
export type Leaf = z.infer<typeof leafSchema>;

export const keepsakeRecordSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('mood'),
    ticket: ticketSchema,
    moment: z.enum(MOOD_MOMENTS),
    score: z.literal(MOOD_SCORES),
  }),
  z.object({ kind: z.literal('story'), ticket: ticketSchema, language: languageSchema, text: wordsSchema }),
  /** Sent as the visit goes on, each in place of the last, so that one cut short still leaves something. */
  z.object({ kind: z.literal('leaf'), ticket: ticketSchema, leaf: leafSchema, isLast: z.boolean() }),
]);
export type KeepsakeRecord = z.infer<typeof keepsakeRecordSchema>;

/** What may be stored of a record when the visitor did not let their words be kept. */
export function withoutOwnWords(record: KeepsakeRecord): KeepsakeRecord | undefined {
  if (record.kind === 'mood') return record;
  if (record.kind === 'story') return undefined;
  const { name: _name, letter, parting, ...rest } = record.leaf;
  const isPlain = ({ isPersonal }: { isPersonal: boolean }): boolean => !isPersonal;
  return { ...record, leaf: { ...rest, letter: letter.filter(isPlain), parting: parting.filter(isPlain) } };
}
