import { z } from 'zod';
import { conditionsSchema } from './conditions.ts';
import { formatSchema, idSchema, keywordSchema, switchSchema, textSchema } from './scalars.ts';
import { GESTURES, MOODS } from './vocabulary.ts';

/** What she says to each audience. A language missing under `child` falls back to the adult's words. */
export const wordingSchema = z.strictObject({ adult: textSchema, child: textSchema.optional() });
export type Wording = z.infer<typeof wordingSchema>;

export const deliveryShape = {
  gesture: keywordSchema(GESTURES).optional(),
  mood: keywordSchema(MOODS).optional(),
  /** The thing in the room that she turns to. */
  thing: idSchema.optional(),
  /** Spoken as written at every tier. */
  verbatim: switchSchema.default(false),
};

const variantSchema = wordingSchema.extend({
  when: conditionsSchema.optional(),
  /** An actor's recording of the adult's words, by language, as a path inside the persona's folder. */
  recording: textSchema.optional(),
});
export type Variant = z.infer<typeof variantSchema>;

/** One thing that she has to say, in the curator's words. */
export const scriptSchema = z.strictObject({
  ...deliveryShape,
  /** The facts that it tells, which a model may draw on. */
  facts: z.array(idSchema).default([]),
  /** It tells of invented people or events. It is shown to be so, and no model embroiders it. */
  fiction: switchSchema.optional(),
  /** She takes the first variant that fits, for a line that reports how things stand. */
  inOrder: switchSchema.optional(),
  variants: z.array(variantSchema).min(1, 'needs at least one variant'),
});
export type Script = z.infer<typeof scriptSchema>;

export const linesFileSchema = z.strictObject({
  format: formatSchema,
  lines: z.record(idSchema, scriptSchema),
});
