import type { Language } from '../../content/schema/scalars.ts';
import type { Audience, Mood, Season, Stage } from '../../content/schema/vocabulary.ts';
import type { Episode } from '../memory/episodes.ts';
import type { Turn } from '../memory/window.ts';
import type { Aim, Part } from '../plan/brief.ts';
import type { Tier } from './line.ts';

/** Others of the curator's lines that may suit the visitor's words, where matching left a doubt. */
export interface Doubt {
  about: 'question' | 'letter';
  words: string;
  options: Part[];
}

/** A brief as a model needs it: a pack's version, ids and turns. It holds no prompt text. */
export interface WordingRequest {
  packVersion: string;
  language: Language;
  audience: Audience;
  stage: Stage;
  mood: Mood;
  aim: Aim;
  /** It replies to the visitor's last words, and is not the plan's own line. */
  answers: boolean;
  parts: Part[];
  /** The curator's first sentence has been said, and the model carries on from it. */
  opened: boolean;
  name: string | null;
  turns: { speaker: Turn['speaker']; text: string }[];
  /** `earlier` marks one from a visit before this. */
  memories: { kind: Episode['kind']; about: string | null; words: string | null; earlier?: boolean }[];
  /** The seal by whose title she addresses the visitor. */
  title?: string;
  season?: Season;
  /** Facts withdrawn since the visit began. */
  retracted?: string[];
  doubt?: Doubt;
}

/** A language model. It words a brief and changes nothing. */
export interface Narrator {
  tier: Tier;
  /** It has no words of its own. It is asked only about a doubt, and yields one of the options, or nothing. */
  picks?: boolean;
  /** While this is false, it is skipped. */
  isUp?(): boolean;
  /** Told of a failure, or of a turn that ran out before it could be tried. */
  trip?(cause: string): void;
  /** Yields plain speech in pieces of any size. It must throw unless the model finished of its own accord. */
  word(request: WordingRequest, signal: AbortSignal): AsyncIterable<string>;
}
