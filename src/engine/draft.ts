import type { Pack } from '../content/pack.ts';
import type { Brief } from './plan/brief.ts';
import type { State } from './state.ts';
import type { Notice } from './visit/notice.ts';

/** What a step asks of the world. */
export type Effect =
  | { type: 'speak'; brief: Brief }
  /** Stop the speech under way. */
  | { type: 'hush' }
  /** What she is saying no longer applies: stop at the end of the sentence. */
  | { type: 'trail-off' }
  | Extract<Notice, { type: 'phase' | 'step' | 'listening' | 'mission' | 'seal' | 'fiction' | 'alert' }>
  | { type: 'end' };

/** One step's working copy. Functions that take it may change it; nothing outside `step` ever sees it. */
export interface Draft {
  pack: Pack;
  state: State;
  effects: Effect[];
}
