import { z } from 'zod';

// Files are read with YAML's failsafe schema, in which every value is text. `no`, `1.50` and `0123`
// therefore stay as typed, and only the fields below turn into numbers and switches. Each `meta` tells editors how it is written.

/** The version of the content format. Every file states it. */
export const CONTENT_FORMAT = 1;

export const formatSchema = z
  .literal(String(CONTENT_FORMAT), {
    error: `must be ${CONTENT_FORMAT}, the content format that this release reads`,
  })
  .meta({ type: ['number', 'string'], const: undefined, enum: [CONTENT_FORMAT, String(CONTENT_FORMAT)] });

/** An id or keyword means the same in any letter case or width. */
const foldedSchema = z.string().normalize('NFKC').trim().toLowerCase();

export function keywordSchema<const Word extends string>(words: readonly Word[]): z.ZodType<Word, string> {
  return foldedSchema.pipe(z.enum(words)).meta({ enum: [...words] });
}

export const idSchema = foldedSchema
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be small letters and digits, joined by hyphens')
  .max(60);

export const wordsSchema = z.string().trim().min(1, 'is empty').max(8000);

export const switchSchema = z.stringbool({ error: 'must be true or false' }).meta({
  type: ['boolean', 'string', 'number'],
  enum: [true, false, 'true', 'false', 'yes', 'no', 'on', 'off', 1, 0],
});

export function numberSchema(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a number from ${min} to ${max}`;
  return z
    .string({ error })
    .regex(/^[+-]?\d+(\.\d+)?$/, error)
    .transform(Number)
    .pipe(z.number().min(min, error).max(max, error))
    .meta({ type: ['number', 'string'], minimum: min, maximum: max });
}

/** A language's code, such as `ko`. The persona says which there are. */
export type Language = string;
export const languageSchema = z.string().regex(/^[a-z]{2,3}$/, 'must be a language code, such as ko or en');

/** The same thing in each language. */
export const textSchema = z.record(languageSchema, wordsSchema);
export type Text = z.infer<typeof textSchema>;

/** A list for each language. */
export const phrasesSchema = z.record(languageSchema, z.array(wordsSchema).min(1, 'is empty'));
export type Phrases = z.infer<typeof phrasesSchema>;

/** Lets a list of one be written without its brackets. */
export function oneOrMany<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item))
    .meta({ oneOrMany: true });
}
