import type { State } from '../state.ts';

/** The activities that the visitor has attempted, in this visit or an earlier one. */
export function activitiesDone({ outcomes, settings }: State): string[] {
  const now = Object.entries(outcomes).flatMap(([id, its]) =>
    its.status === 'done' && its.attempted ? id : [],
  );
  return [...new Set([...(settings.returning?.acquaintance.done ?? []), ...now])];
}
