import { z } from 'zod';
import { STORED_VOICE_PATH } from './voice-paths.ts';

/** Outside /api/, like the sounds that it lists. */
export const VOICED_LINES_PATH = '/voiced.json';

export const voicedLinesSchema = z.object({
  /** Changes whenever the same path would sound different. Null while the server has no voice. */
  voice: z.string().nullable(),
  /** The current content's sentences that are voiced by now, with those that a visit needs soonest first. */
  paths: z.array(z.string().startsWith(`${STORED_VOICE_PATH}/`)),
  /** How many there will be once voicing is done. */
  total: z.int().nonnegative(),
});
export type VoicedLines = z.infer<typeof voicedLinesSchema>;
