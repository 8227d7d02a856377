import type { Pack } from '../content/pack.ts';
import type { Language } from '../content/schema/scalars.ts';
import type { Audience, CourtPreset } from '../content/schema/vocabulary.ts';
import type { Returning } from './memory/acquaintance.ts';

/** What is chosen before a visit begins. */
export interface VisitSettings {
  seed: number;
  language: Language;
  /** She changes to whichever of her languages the visitor speaks. */
  followsLanguage: boolean;
  audience: Audience;
  /** A nod or words alone earn full credit, and she waits twice as long. */
  accessible: boolean;
  lengthMs: number;
  activities: string[];
  /** Which parts of court life are on. Left out, the persona's own choice stands. */
  court?: CourtPreset;
  /** Of the calendar, from 1 to 12, for a persona whose seasons follow it. */
  month?: number;
  /** She may invite an adult to tell a memory. It needs their consent to words being kept. */
  memoir?: boolean;
  returning?: Returning;
}

export function defaultSettings(pack: Pack): VisitSettings {
  return {
    seed: 0,
    language: pack.persona.languages[0] ?? '',
    followsLanguage: true,
    audience: 'adult',
    accessible: false,
    lengthMs: pack.visit.seconds.longest * 1000,
    activities: pack.visit.activities,
  };
}
