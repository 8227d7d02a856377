import type { Language } from '../../content/schema/scalars.ts';

/** From the top of the ladder down. */
export const TIERS = ['claude', 'venue', 'webllm', 'script'] as const;
export type Tier = (typeof TIERS)[number];

/** One speakable piece that has passed the gate. */
export interface Line {
  /** Her words as captioned. */
  text: string;
  /** What speech synthesis gets. */
  spoken: string;
  /** The modern names of terms in `text`, for the caption alone. */
  glosses: { term: string; gloss: string }[];
  language: Language;
  tier: Tier;
  /** It only covers a wait. */
  filler: boolean;
  /** It may hold the visitor's name or words, so it is never cached. */
  personal: boolean;
  /** The facts of a curator's line that a small model picked, which the brief does not name. */
  facts?: string[];
  /** An actor's reading, inside the persona's folder, of the sentences among which this is one. */
  recording?: { path: string; sentences: string[]; index: number };
}
