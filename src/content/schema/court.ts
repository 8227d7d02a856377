import { z } from 'zod';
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
import { COURT_PRESETS, SEASONS } from './vocabulary.ts';

export const LARGEST_NUMBER = 1000;
const amountSchema = numberSchema(0, LARGEST_NUMBER).pipe(z.int('must be a whole number'));
const colourSchema = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour in quotes, such as "#f4e9d0"');

/** A number that rules read and change. It never leaves the range from 0 to `most`. */
const namedNumberSchema = z.strictObject({
  start: amountSchema.default(0),
  most: amountSchema.default(LARGEST_NUMBER),
  /** It is kept for a return visit. */
  lasts: switchSchema.default(false),
  /** It is the tie between these two of the circle. Only one between invented people may change. */
  between: z.tuple([idSchema, idSchema]).optional(),
});

const thingShape = { id: idSchema, name: textSchema };
const emblemSchema = z.string().regex(/^\p{Script=Han}{1,4}$/u, 'must be one to four Chinese characters');

const sealSchema = z.strictObject({
  ...thingShape,
  /** The characters cut into it. */
  emblem: emblemSchema,
  /** What earns it, for the keepsake. */
  for: textSchema,
  /** How she and the circle address its holder. Of several, the latest earned is used. */
  title: textSchema.optional(),
});
export type Seal = z.infer<typeof sealSchema>;

const wareSchema = z.strictObject({
  ...thingShape,
  kind: keywordSchema(['gift', 'paper']),
  price: amountSchema,
  emblem: emblemSchema,
  colour: colourSchema,
  /** Words that choose it by voice. */
  words: phrasesSchema,
  /** Left out, it is in stock all year. */
  seasons: oneOrMany(keywordSchema(SEASONS)).optional(),
});
export type Ware = z.infer<typeof wareSchema>;

const seasonSchema = z.strictObject({
  months: z.array(numberSchema(1, 12)),
  /** In place of the persona's own. */
  setting: textSchema.optional(),
  /** The words of the season that head the visitor's letter. */
  letterOpening: textSchema,
  /** The letter that she writes, in place of the activity's own. */
  herLetter: textSchema.optional(),
  /** The colour of the daylight. White leaves the room as it was built. */
  light: colourSchema,
  /** The colour of the sweets on the dish beside her. */
  sweets: colourSchema,
});

/** What the rules of court life keep count of and hand out. All that happens is in the rules. */
const courtSchema = z.strictObject({
  /** The preset of a visit for which staff chose none. */
  preset: keywordSchema(COURT_PRESETS).default('off'),
  /** The switches that each preset turns on. A rule asks for one with `with`. */
  presets: z.partialRecord(z.enum(COURT_PRESETS), z.array(idSchema)).default({}),
  season: keywordSchema([...SEASONS, 'calendar']).default('winter'),
  seasons: z.partialRecord(z.enum(SEASONS), seasonSchema).default({}),
  circle: z
    .array(z.strictObject({ ...thingShape, group: idSchema, invented: switchSchema.default(false) }))
    .default([]),
  numbers: z.record(idSchema, namedNumberSchema).default({}),
  /** Marks that are kept for a return visit, as seals and wares are. */
  lastingMarks: z.array(idSchema).default([]),
  seals: z.array(sealSchema).default([]),
  /** The share of a ware's price that the cabinet gives back. */
  refund: numberSchema(0, 1).default(0.6),
  wares: z.array(wareSchema).default([]),
});
export type Court = z.infer<typeof courtSchema>;

export const courtFileSchema = courtSchema.extend({ format: formatSchema });

/** For a persona with no such file. */
export const NO_COURT: Court = courtSchema.parse({});
