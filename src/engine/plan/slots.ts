import { z } from 'zod';
import { idSchema } from '../../content/schema/scalars.ts';

const idsSchema = z.array(idSchema).max(100);

/** What fills a line's placeholders, as ids and numbers. */
export const slotsSchema = z
  .object({
    /** A topic, or an intent that has a subject. */
    subject: idSchema,
    activity: idSchema,
    stroke: z.int(),
    /** The seal whose title the visitor holds. */
    title: idSchema,
    /** The seal or ware that has just changed hands. */
    thing: idSchema,
    tokens: z.int(),
    stock: idsSchema,
    held: idsSchema,
    seals: idsSchema,
  })
  .partial();
export type Slots = z.infer<typeof slotsSchema>;
