import { z } from 'zod';

/** The id of a fact, line, activity or version, as one app sends it to another. It can hold no sentence. */
export const sentIdSchema = z.string().regex(/^[a-z0-9/-]{1,200}$/);
