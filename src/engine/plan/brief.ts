import type { Language } from '../../content/schema/scalars.ts';
import type { Slots } from './slots.ts';

/** A pointer to some of the curator's words. */
export type Part =
  | { kind: 'line'; id: string; variant: number; slots: Slots }
  | { kind: 'fact'; id: string }
  | { kind: 'foreign-notice'; language: Language };

/** The branch of the prompt's decision tree that a brief takes. */
export const AIMS = ['explain', 'demonstrate', 'ask'] as const;
export type Aim = (typeof AIMS)[number];

/** What to say now. Its parts are the curator's own line for it, which any tier may fall back on. */
export interface Brief {
  id: number;
  /** An `aside` is a rule's remark. Only `plan` briefs go stale when the plan moves, or resume when cut. */
  purpose: 'answer' | 'aside' | 'plan';
  aim: Aim;
  parts: Part[];
  /** Facts that matched the question nearly as well, of which a small model may add one. */
  rivals?: string[];
  /** No model may word it. */
  verbatim: boolean;
  /** The curator's first sentence opens it, while a model goes on. */
  opensAtOnce: boolean;
  /** It lasts at least this long, so that her hands can finish. */
  leastMs: number;
  /** How many of the curator's sentences were heard before an interruption. */
  resumesAfter: number;
  /** The earlier brief whose very words she says again. */
  repeats: number | null;
}
