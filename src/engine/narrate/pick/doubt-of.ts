import { activityLineId } from '../../../content/activity-lines.ts';
import { findFact } from '../../../content/lookup.ts';
import type { Pack } from '../../../content/pack.ts';
import type { Variant } from '../../../content/schema/line.ts';
import { placeholdersIn } from '../../../content/template.ts';
import type { Brief, Part } from '../../plan/brief.ts';
import { underway } from '../../plan/lesson.ts';
import type { State } from '../../state.ts';
import type { Doubt } from '../narrator.ts';

/** As many parts as a request may hold. */
const MOST_OPTIONS = 8;

interface Unsettled extends Omit<Doubt, 'words'> {
  words: number | undefined;
}

/** The facts that came close to the one that she is answering with. A model's guess never raises a painful one. */
function questionDoubt(pack: Pack, state: State, { rivals }: Brief): Unsettled | undefined {
  const mayBeAdded = (id: string): boolean => {
    const fact = findFact(pack, id);
    const topic = pack.topics.find((each) => each.id === fact?.topic);
    const isSpent = state.told.includes(id) || state.retracted.includes(id);
    return !!fact && !fact.verbatim && !topic?.sensitive && !isSpent;
  };
  if (!rivals) return undefined;
  return {
    about: 'question',
    words: state.window.findLast(({ speaker }) => speaker === 'visitor')?.words,
    options: rivals.filter(mayBeAdded).map((id) => ({ kind: 'fact', id })),
  };
}

function suitsAnyone({ when, adult, child }: Variant): boolean {
  const texts = [...Object.values(adult), ...Object.values(child ?? {})];
  return !when && texts.flatMap(placeholdersIn).length === 0;
}

/** Her remarks on a letter's message, when none of their words was in it. Mourning is never guessed at. */
function letterDoubt(pack: Pack, state: State, { parts: [first] }: Brief): Unsettled | undefined {
  const { activity, lesson } = underway(pack, state) ?? {};
  if (activity?.kind !== 'letter' || first?.kind !== 'line') return undefined;
  const message = activity.tasks.find(({ role }) => role === 'message');
  const entry = message && lesson?.entries[message.id];
  if (!entry || entry.theme || !first.id.startsWith(activityLineId(activity.id, 'praise/'))) return undefined;
  const options = activity.themes.flatMap(({ id, line }): Part[] => {
    const variant = line.variants.findIndex(suitsAnyone);
    if (variant < 0 || line.verbatim || line.mood === 'sad' || line.facts.length > 0) return [];
    return [{ kind: 'line', id: activityLineId(activity.id, `theme/${id}`), variant, slots: {} }];
  });
  return { about: 'letter', words: entry.words, options: options.slice(0, MOST_OPTIONS) };
}

export function doubtOf(pack: Pack, state: State, brief: Brief, texts: readonly string[]): Doubt | undefined {
  const doubt = questionDoubt(pack, state, brief) ?? letterDoubt(pack, state, brief);
  const words = doubt?.words === undefined ? undefined : texts[doubt.words];
  return doubt && words && doubt.options.length > 0 ? { ...doubt, words } : undefined;
}
