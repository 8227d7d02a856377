import type { Pack } from '../../content/pack.ts';
import type { State } from '../state.ts';
import type { Expectation } from '../understand/move.ts';
import { openChoices, openOffer } from './asking.ts';
import { spokenTask, underway } from './lesson.ts';
import { hasTag } from './position.ts';

export function expectationOf(pack: Pack, state: State): Expectation {
  if (state.held) return { kind: 'anything' };
  const offer = openOffer(pack, state);
  if (offer) {
    const choices = openChoices(pack, state).map(({ id }) => id);
    return { kind: 'choice', offer: offer.id, choices, listens: !!offer.onStory };
  }
  if (hasTag(state, 'for-name')) return { kind: 'name' };
  if (hasTag(state, 'for-yes-or-no')) return { kind: 'yes-or-no' };
  const current = underway(pack, state);
  if (!current) return { kind: 'anything' };
  const activity = current.activity.id;
  if (hasTag(state, 'for-option')) return { kind: 'option', activity };
  const task = hasTag(state, 'for-work') && spokenTask(current);
  return task ? { kind: 'dictation', activity, task: task.id } : { kind: 'anything' };
}
