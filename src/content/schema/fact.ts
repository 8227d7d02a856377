import { z } from 'zod';
import { dateSchema } from './date.ts';
import { deliveryShape, wordingSchema } from './line.ts';
import {
  formatSchema,
  idSchema,
  keywordSchema,
  phrasesSchema,
  switchSchema,
  textSchema,
  wordsSchema,
} from './scalars.ts';

export const factSchema = z.strictObject({
  id: idSchema,
  ...deliveryShape,
  sources: z.array(idSchema).default([]),
  /**
   * `attested` by its sources; `imagined` for her feelings and the exhibit's own choices, which assert no
   * event; `unverified` waits for a curator and is never spoken.
   */
  standing: keywordSchema(['attested', 'imagined', 'unverified']).default('attested'),
  /** Historians disagree, so she tells it as her own witness. */
  contested: switchSchema.default(false),
  /** For curators only. No visitor or model sees it. */
  note: wordsSchema.optional(),
  /** Who vouches for it, and since when. For curators only. */
  approved: z.strictObject({ by: wordsSchema, on: dateSchema }).optional(),
  /** Taken back: it stays in its file and is never spoken. */
  withdrawn: switchSchema.optional(),
  /** The ways visitors ask for it. The first in each language is the wording of its card. */
  asks: phrasesSchema,
  /** The fact counts as taught once a sentence holding all of these has been heard. */
  terms: phrasesSchema,
  answer: wordingSchema,
  /** An actor's recording of the adult's answer, by language. */
  recording: textSchema.optional(),
  /** Where "tell me more" and her cards lead. */
  related: z.array(idSchema).default([]),
});

/** One file holds one topic. */
export const factsFileSchema = z.strictObject({
  format: formatSchema,
  topic: z.strictObject({
    id: idSchema,
    /** Its heading among the question cards. */
    title: textSchema,
    /** How she refers to it when recalling the talk, as a noun phrase. */
    subject: textSchema,
    /** She never brings it up herself. */
    sensitive: switchSchema.default(false),
  }),
  facts: z.array(factSchema),
});

export type Topic = z.infer<typeof factsFileSchema>['topic'];
export type Fact = z.infer<typeof factSchema> & { topic: string };

export const sourcesFileSchema = z.strictObject({
  format: formatSchema,
  sources: z.record(idSchema, z.strictObject({ title: wordsSchema, url: wordsSchema.optional() })),
});
export type Source = z.infer<typeof sourcesFileSchema>['sources'][string];
