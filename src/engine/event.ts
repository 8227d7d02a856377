import type { Deed } from './deed.ts';
import type { TextId } from './state.ts';
import type { Move } from './understand/move.ts';

/** All that can happen to a visit. None holds free text, and replaying them runs no model. */
export type Happening =
  | { type: 'begin' }
  | { type: 'move'; move: Move; words?: TextId; name?: TextId }
  | { type: 'deed'; deed: Deed }
  /** The brief under way is over. `cutAfter` counts the curator's sentences told before an interruption. */
  | { type: 'heard'; words?: TextId; taught: string[]; cutAfter?: number }
  /** The visitor is speaking, typing or browsing, so her wait starts again. */
  | { type: 'stir' }
  | { type: 'deadline' }
  /** A curator has withdrawn these facts since the visit began. */
  | { type: 'retract'; facts: string[] }
  | { type: 'rewind' }
  | { type: 'finish' };

export type VisitEvent = Happening & { atMs: number };
