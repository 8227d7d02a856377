import type { Pack } from '../content/pack.ts';
import type { Draft, Effect } from './draft.ts';
import type { VisitEvent } from './event.ts';
import { finishSpeaking } from './plan/agenda.ts';
import { answerMove } from './plan/answer-move.ts';
import { letOfferPass } from './plan/answer-offer.ts';
import { applyDeed } from './plan/apply-deed.ts';
import { hasEnded } from './plan/position.ts';
import { retract } from './plan/retract.ts';
import { settle } from './plan/settle.ts';
import { signal } from './plan/signal.ts';
import { learn } from './rules/learn.ts';
import type { State } from './state.ts';

export interface Stepped {
  state: State;
  effects: Effect[];
}

/** After these she is listening still, not anew. */
const UNANNOUNCED: VisitEvent['type'][] = ['stir', 'deed', 'retract'];

/** The core. It is pure: the same pack, state and event always give the same result. */
export function step(pack: Pack, state: State, event: VisitEvent): Stepped {
  if (hasEnded(state)) return { state, effects: [] };
  const draft: Draft = { pack, state: structuredClone(state), effects: [] };
  if (state.asking || state.speaking?.purpose === 'aside') draft.state.asideMs += event.atMs - state.nowMs;
  draft.state.nowMs = event.atMs;
  apply(draft, event);
  // What cut her off is the next event, and it decides what she says.
  const wasCut = event.type === 'heard' && event.cutAfter !== undefined;
  if (!wasCut) settle(draft, !UNANNOUNCED.includes(event.type));
  return { state: draft.state, effects: draft.effects };
}

function apply(draft: Draft, event: VisitEvent): void {
  switch (event.type) {
    case 'begin':
      signal(draft, 'BEGIN');
      return;
    case 'move':
      answerMove(draft, event);
      return;
    case 'deed':
      applyDeed(draft, event.deed);
      return;
    case 'heard':
      finishSpeaking(draft, event);
      learn(draft, event.taught);
      return;
    case 'stir':
      return;
    case 'deadline':
      passDeadline(draft);
      return;
    case 'retract':
      retract(draft, event.facts);
      return;
    case 'rewind':
      signal(draft, 'REWIND');
      return;
    case 'finish':
      signal(draft, 'CLOSE');
      return;
    default:
      event satisfies never;
  }
}

function passDeadline(draft: Draft): void {
  if (draft.state.speaking) {
    draft.effects.push({ type: 'hush' });
    finishSpeaking(draft, {});
    return;
  }
  if (draft.state.asking) {
    letOfferPass(draft);
    return;
  }
  const wasHeld = draft.state.held;
  draft.state.held = false;
  signal(draft, wasHeld ? 'DISMISS' : 'LAPSE');
}
