import { findFact } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Draft } from '../draft.ts';
import type { State } from '../state.ts';
import type { Part } from './brief.ts';
import { factsOf } from './part-content.ts';

/** False for a fact that a curator withdrew, before this visit or during it. */
export function mayTell(pack: Pack, state: State, fact: string): boolean {
  return !!findFact(pack, fact) && !state.retracted.includes(fact);
}

/** A line that tells a withdrawn fact falls silent with it. */
export function maySay(pack: Pack, state: State, part: Part): boolean {
  return factsOf(pack, [part]).every((fact) => mayTell(pack, state, fact));
}

/** If she is telling one of the facts now, she stops at the end of the sentence. */
export function retract({ pack, state, effects }: Draft, facts: string[]): void {
  state.retracted = [...new Set([...state.retracted, ...facts])];
  state.taught = state.taught.filter((fact) => !facts.includes(fact));
  if (state.speaking?.parts.some((part) => !maySay(pack, state, part))) effects.push({ type: 'trail-off' });
}
