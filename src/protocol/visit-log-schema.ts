import { z } from 'zod';
import { languageSchema } from '../content/schema/scalars.ts';
import { AUDIENCES } from '../content/schema/vocabulary.ts';
import type { VisitEvent } from '../engine/event.ts';
import type { VisitSettings } from '../engine/settings.ts';

const idSchema = z.string().regex(/^[\w/:.-]{0,200}$/);
const DEEPEST = 8;

/** Numbers, switches and ids, however arranged. No sentence fits it, which is what lets a log be kept unasked. */
function wordless(depth: number): z.ZodType {
  const scalar = z.union([idSchema, z.number(), z.boolean(), z.null()]);
  if (depth === 0) return scalar;
  const inner = wordless(depth - 1);
  return z.union([scalar, z.array(inner), z.record(idSchema, inner)]);
}

/** The engine reads these again only in a replay, so the server holds them whole and checks just the outline. */
export const visitEventSchema = z
  .object({ type: idSchema, atMs: z.number().min(0) })
  .catchall(wordless(DEEPEST)) as unknown as z.ZodType<VisitEvent>;

export const visitSettingsSchema = z
  .object({ language: languageSchema, audience: z.enum(AUDIENCES), accessible: z.boolean() })
  .catchall(wordless(DEEPEST)) as unknown as z.ZodType<VisitSettings>;
