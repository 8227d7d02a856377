import { z } from 'zod';
import { idSchema, type Language, languageSchema } from '../content/schema/scalars.ts';

export const REVIEW_PATH = '/api/curator/review';
export const FLAGS_PATH = '/api/staff/flags';

export const REVIEW_KINDS = ['unanswered', 'stopped', 'flagged'] as const;
export type ReviewKind = (typeof REVIEW_KINDS)[number];

/** The queue shows the latest so many of each kind. */
export const MOST_ITEMS = 5000;

/** Staff mark one of her lines, by its record, for the curators. */
export const flagSchema = z.object({
  visit: z.uuid(),
  seq: z.int().min(0),
  note: z.string().trim().max(1000).default(''),
});

export const queueQuerySchema = z.object({
  kind: z.enum(REVIEW_KINDS),
  settled: z.stringbool().default(false),
});

const itemsSchema = z.array(z.int()).min(1).max(MOST_ITEMS);
const OUTCOMES = ['linked', 'written', 'dismissed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const settleSchema = z.object({
  items: itemsSchema,
  /** Null puts them back in the queue. */
  outcome: z.enum(OUTCOMES).nullable(),
  fact: idSchema.nullable().default(null),
});

export const linkSchema = z.object({
  items: itemsSchema,
  fact: idSchema,
  /** As the curator has put it. It joins the fact's ways of asking, which any browser can read. */
  question: z.string().trim().min(1).max(300),
  language: languageSchema,
});

/** A fact, by the wording of its card. */
export interface FactChoice {
  id: string;
  card: Record<Language, string>;
}

/** Items that mean much the same. */
export interface ReviewGroup {
  items: number[];
  /** The most frequent first. */
  wordings: { text: string; language: Language; count: number }[];
  lastAtMs: number;
  /** The gate's rule, and what broke it. */
  rule: string | null;
  causes: string[];
  /** The ids of the lines and facts that were being said. */
  about: string[];
  notes: { who: string; note: string }[];
  /** For a question: the facts nearest to it, and the one that the draft answers it with, if any. */
  nearFacts: string[];
  answeredBy: string | null;
  settled: { outcome: Outcome; fact: string | null } | null;
}

export interface ReviewQueue {
  /** The largest first. */
  groups: ReviewGroup[];
  /** How many smaller groups are left out. */
  moreGroups: number;
  waiting: Record<ReviewKind, number>;
  facts: FactChoice[];
  /** False without the embedding model, when they are grouped by their words. */
  isByMeaning: boolean;
  /** Some wordings have yet to be read by the model, so it is worth asking again. */
  isUnfinished: boolean;
}
