import type { Draft } from '../draft.ts';
import { cascade } from './cascade.ts';

/** Records the facts that were heard, and the missions that they complete. */
export function learn(draft: Draft, facts: string[]): void {
  const { pack, state } = draft;
  state.taught = [...new Set([...state.taught, ...facts])].filter((id) => !state.retracted.includes(id));
  for (const { id, facts: needed } of pack.visit.missions) {
    if (state.missions.includes(id) || !needed.every((fact) => state.taught.includes(fact))) continue;
    state.missions.push(id);
    draft.effects.push({ type: 'mission', mission: id });
    cascade(draft, { trigger: 'mission' });
  }
}
