import { z } from 'zod';
import type { Pack } from '../../content/pack.ts';
import { idSchema } from '../../content/schema/scalars.ts';
import { activitiesDone } from '../plan/activities-done.ts';
import type { State, TextId } from '../state.ts';
import { EPISODE_KINDS } from './episodes.ts';

const ACQUAINTANCE_FORMAT = 1;

const textIdSchema = z.int().min(0);
const idsSchema = z.array(idSchema).max(5000);

/** What she remembers of a visitor for their return. It holds ids and numbers, never their words. */
export const acquaintanceSchema = z.object({
  format: z.literal(ACQUAINTANCE_FORMAT),
  visits: z.int().min(1),
  name: textIdSchema.nullable(),
  rapport: z.number().min(0).max(100),
  episodes: z
    .array(
      z.object({
        kind: z.enum(EPISODE_KINDS),
        about: idSchema.nullable(),
        words: textIdSchema.optional(),
        /** At the end of the latest visit. */
        ageMs: z.number().min(0),
        importance: z.number().min(0).max(1),
      }),
    )
    .max(100),
  /** Activities attempted, in any visit. */
  done: idsSchema,
  told: idsSchema,
  taught: idsSchema,
  counts: z.record(idSchema, z.number().min(0)),
  marks: idsSchema,
});
export type Acquaintance = z.infer<typeof acquaintanceSchema>;

export interface Returning {
  acquaintance: Acquaintance;
  awayMs: number;
}

/**
 * The acquaintance, and apart from it the free text that it refers to. Given no texts, as without consent,
 * she remembers what was done and spoken of, but no name and no words.
 */
export function acquaintanceOf(
  { court }: Pack,
  state: State,
  visitTexts: readonly (string | undefined)[],
): { acquaintance: Acquaintance; texts: string[] } {
  const texts: string[] = [];
  const carry = (id: TextId | null | undefined): TextId | undefined => {
    const text = id == null ? undefined : visitTexts[id];
    if (!text) return undefined;
    return texts.includes(text) ? texts.indexOf(text) : texts.push(text) - 1;
  };
  const name = carry(state.name) ?? null;
  const lasting = [...court.lastingMarks, ...[...court.seals, ...court.wares].map(({ id }) => id)];
  const acquaintance: Acquaintance = {
    format: ACQUAINTANCE_FORMAT,
    visits: (state.settings.returning?.acquaintance.visits ?? 0) + 1,
    name,
    rapport: state.rapport,
    episodes: state.episodes
      .filter(({ kind }) => kind !== 'name' || name !== null)
      .map(({ kind, about, words, atMs, importance }) => {
        const kept = carry(words);
        const ageMs = Math.max(0, state.nowMs - atMs);
        return { kind, about, ...(kept !== undefined && { words: kept }), ageMs, importance };
      }),
    done: activitiesDone(state),
    told: state.told,
    taught: state.taught,
    counts: Object.fromEntries(Object.entries(state.counts).filter(([id]) => court.numbers[id]?.lasts)),
    marks: state.marks.filter((mark) => lasting.includes(mark)),
  };
  return { acquaintance, texts };
}
