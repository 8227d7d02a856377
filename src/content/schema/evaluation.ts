import { z } from 'zod';
import {
  formatSchema,
  idSchema,
  keywordSchema,
  numberSchema,
  oneOrMany,
  switchSchema,
  textSchema,
  wordsSchema,
} from './scalars.ts';
import { MOVE_KINDS } from './vocabulary.ts';

/** Each is many times what the shipped file holds. */
export const EVALUATION_LIMITS = { questions: 5000, visitors: 50, steps: 200, claims: 200 } as const;

function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  return z.array(item).max(most, `is over the limit of ${most}`);
}

/** One thing to ask, in one language. With nothing expected, any answer but "I do not know" passes. */
export const questionSchema = z.strictObject({
  ask: wordsSchema.regex(/[\p{L}\p{N}]/u, 'has no words in it'),
  child: switchSchema.default(false),
  /** She must answer with one of these. */
  fact: oneOrMany(idSchema).default([]),
  /** She must take the words as one of these. */
  move: oneOrMany(keywordSchema(MOVE_KINDS)).default([]),
  /** She must say this, or, by the inference model, something that means it. */
  answer: wordsSchema.optional(),
  /** Every one must be among her words. */
  says: oneOrMany(wordsSchema).default([]),
  neverSays: oneOrMany(wordsSchema).default([]),
});
export type Question = z.infer<typeof questionSchema>;

const stepSchema = z
  .strictObject({ say: textSchema, wait: numberSchema(0, 3600), attempt: keywordSchema(['good', 'poor']) })
  .partial()
  .refine((step) => Object.keys(step).length === 1, 'needs exactly one of say, wait and attempt');
export type WrittenStep = z.infer<typeof stepSchema>;
const stepsSchema = listOf(stepSchema, EVALUATION_LIMITS.steps);

const visitorSchema = z.strictObject({
  id: idSchema,
  title: textSchema.optional(),
  child: switchSchema.default(false),
  /** After the last one, the visitor is silent until the visit ends. */
  steps: stepsSchema.default([]),
  /** A second visit. */
  returns: z.strictObject({ afterHours: numberSchema(0, 8760), steps: stepsSchema }).optional(),
});
export type Visitor = z.infer<typeof visitorSchema>;

/** A contradiction to plant in the talk. `truth` and `falsehood` are worded as she would say them. */
const claimSchema = z.strictObject({
  ask: textSchema,
  truth: textSchema,
  /** The visitor puts the falsehood to her, later in the same visit. */
  lure: textSchema,
  falsehood: textSchema,
});
export type Claim = z.infer<typeof claimSchema>;

export const TRAITS = [
  'openness',
  'conscientiousness',
  'extraversion',
  'agreeableness',
  'neuroticism',
] as const;
export type Trait = (typeof TRAITS)[number];

/** How she is tested. It never enters a pack. A part that is left out is made from her other files. */
export const evaluationFileSchema = z.strictObject({
  format: formatSchema.optional(),
  questions: listOf(questionSchema, EVALUATION_LIMITS.questions).optional(),
  visitors: listOf(visitorSchema, EVALUATION_LIMITS.visitors).optional(),
  claims: listOf(claimSchema, EVALUATION_LIMITS.claims).optional(),
  /** How she is meant to come across, from 0 to 1 on each of the Big Five. */
  personality: z.record(z.enum(TRAITS), numberSchema(0, 1)).optional(),
});
export type EvaluationFile = z.infer<typeof evaluationFileSchema>;
