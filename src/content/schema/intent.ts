import { z } from 'zod';
import { conditionsSchema } from './conditions.ts';
import { formatSchema, idSchema, keywordSchema, phrasesSchema, switchSchema, textSchema } from './scalars.ts';
import { MOVE_KINDS, SENTIMENTS } from './vocabulary.ts';

/** Something that visitors say, other than a question with a fact behind it. */
const intentSchema = z.strictObject({
  id: idSchema,
  /** With `ask`, it is a follow-up: she goes on from the fact that she told last. */
  move: keywordSchema(MOVE_KINDS),
  sentiment: keywordSchema(SENTIMENTS).optional(),
  /** For `change-speed`. */
  speed: keywordSchema(['slower', 'faster']).optional(),
  /** Her line for it, in place of the move's usual one. */
  reply: idSchema.optional(),
  /** She answers from her memory of this visit. */
  recalls: switchSchema.default(false),
  /** How she refers to it when recalling the talk, as a noun phrase. */
  subject: textSchema.optional(),
  /** It tells of the visitor, so a question about her or her people is never it. */
  personal: switchSchema.default(false),
  /**
   * Phrases that all but give it away. `*` stands for any words, `^` for the start and `$` for the end.
   * Korean ones match as written, from the start of a word; others match their synonyms too.
   */
  cues: phrasesSchema.default({}),
  examples: phrasesSchema,
  /** Offers it as a card while she listens between activities. */
  card: z.strictObject({ label: textSchema, when: conditionsSchema.default({}) }).optional(),
});
export type Intent = z.infer<typeof intentSchema>;

export const intentsFileSchema = z.strictObject({ format: formatSchema, intents: z.array(intentSchema) });
