import { acquaintanceOf } from '../engine/memory/acquaintance.ts';
import type { Visit } from '../engine/visit/visit.ts';
import type { Rehearsal } from './rehearsal.ts';

/** The rehearsal of a visitor who returns, some time after an earlier visit, with their keepsake. */
export function comeBack(rehearsal: Rehearsal, earlier: Visit, awayMs: number): Rehearsal {
  const { acquaintance, texts } = acquaintanceOf(rehearsal.pack, earlier.state, earlier.texts);
  return {
    ...rehearsal,
    rememberedTexts: texts,
    settings: { ...rehearsal.settings, returning: { acquaintance, awayMs } },
  };
}
