import { z } from 'zod';
import { conditionsSchema } from './conditions.ts';
import { LARGEST_NUMBER } from './court.ts';
import {
  formatSchema,
  idSchema,
  keywordSchema,
  numberSchema,
  oneOrMany,
  phrasesSchema,
  switchSchema,
  textSchema,
} from './scalars.ts';
import { MOODS } from './vocabulary.ts';

export const ALERTS = ['help', 'distress', 'rudeness'] as const;
export type Alert = (typeof ALERTS)[number];

const changeShape = {
  /** Points out of 100. */
  rapport: numberSchema(-100, 100),
  mood: z.strictObject({ is: keywordSchema(MOODS), seconds: numberSchema(1, 600) }),
  /** Adds one to a counter of this name. */
  count: idSchema,
  /** Adds to named numbers, or takes from them. */
  add: z.record(
    idSchema,
    numberSchema(-LARGEST_NUMBER, LARGEST_NUMBER).pipe(z.int('must be a whole number')),
  ),
  mark: oneOrMany(idSchema),
  unmark: oneOrMany(idSchema),
  /** Grants a seal, if seals are switched on and the visitor does not have it. */
  seal: idSchema,
  /** Times the attempt under way, in seconds from when she next listens. */
  timer: numberSchema(1, 600),
  /** Her answer to the move, in place of the usual one. The last rule to give one wins. */
  reply: idSchema,
  /** A line that follows her answer. */
  say: idSchema,
  /** The same, but left unsaid when time is short. */
  mention: idSchema,
  /** Puts a choice to the visitor. The plan waits for it. */
  offer: idSchema,
  /** Calls staff. */
  alert: keywordSchema(ALERTS),
  /** `hold` waits quietly for staff; `dismiss` goes straight to her farewell. */
  plan: keywordSchema(['hold', 'dismiss']),
};

/** One entry of `then`. It may hold several changes. */
const changeSchema = z.strictObject(changeShape).partial();
export type Change = z.infer<typeof changeSchema>;

/** `count`, `stage` and `seal` follow from changes, which is how one rule leads to another. */
export const TRIGGERS = [
  'move',
  'attempt',
  'verdict',
  'activity-done',
  /** The lull after an activity. */
  'pause',
  'choice',
  'mission',
  'count',
  'stage',
  'seal',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

const ruleSchema = z.strictObject({
  id: idSchema,
  on: keywordSchema(TRIGGERS).default('move'),
  when: conditionsSchema.default({}),
  // biome-ignore lint/suspicious/noThenProperty: the curators' word; it holds a list, so nothing awaits it
  then: z.array(changeSchema).min(1, 'needs at least one change'),
  once: switchSchema.default(false),
  /** Of the rules that give the same name here, only one fires in a visit. */
  onceAmong: idSchema.optional(),
});
export type Rule = z.infer<typeof ruleSchema>;

const TRADES = ['buy', 'give', 'return'] as const;
export type Trade = (typeof TRADES)[number];

const choiceSchema = z.strictObject({
  id: idSchema,
  /** Its card, which also chooses it by voice. With `trade` it may hold {thing} and {price}. */
  label: textSchema,
  /** Other words that choose it. */
  words: phrasesSchema.default({}),
  when: conditionsSchema.default({}),
  /** It stands for one choice for each ware that can be traded so now. */
  trade: keywordSchema(TRADES).optional(),
  // biome-ignore lint/suspicious/noThenProperty: as in a rule
  then: z.array(changeSchema).default([]),
});
export type Choice = z.infer<typeof choiceSchema>;

/** A question with choices. The last choice is the way out, which "no" and silence take. */
const offerSchema = z.strictObject({
  id: idSchema,
  ask: idSchema,
  /** Her line for a choice that cannot be had now. */
  cannot: idSchema.optional(),
  choices: z.array(choiceSchema).min(1, 'needs at least one choice'),
  /** With this, whatever the visitor tells her is taken as a recollection, and these changes follow. */
  onStory: z.array(changeSchema).optional(),
});
export type Offer = z.infer<typeof offerSchema>;

export const rulesFileSchema = z.strictObject({
  format: formatSchema,
  rules: z.array(ruleSchema).default([]),
  offers: z.array(offerSchema).default([]),
});
