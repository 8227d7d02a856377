import { LARGEST_NUMBER } from '../../content/schema/court.ts';
import type { Change } from '../../content/schema/rule.ts';
import { isSwitchedOn } from '../court/switches.ts';
import type { Draft } from '../draft.ts';
import { remember } from '../memory/episodes.ts';
import { say } from '../plan/agenda.ts';
import { ACCESSIBLE_TIME, spareMs } from '../plan/budget.ts';
import { linePart } from '../plan/choose-variant.ts';
import type { Cause } from './cascade.ts';
import { countOf, type Occasion } from './holds.ts';
import { stageOf } from './stage.ts';

const MAX_RAPPORT = 100;
/** About as long as a passing remark takes. */
const MENTION_MS = 10_000;

/** Returns what the change sets off in its turn. */
export function applyChange(draft: Draft, change: Change, occasion: Occasion): Cause[] {
  const { pack, state, effects } = draft;
  const amounts = { ...(change.count && { [change.count]: 1 }), ...change.add };
  const caused = [
    ...(change.rapport === undefined ? [] : moveRapport(draft, change.rapport)),
    ...Object.entries(amounts).flatMap(([counter, amount]) => addTo(draft, counter, amount)),
    ...(change.seal ? grantSeal(draft, change.seal) : []),
  ];
  state.marks = [...new Set([...state.marks, ...(change.mark ?? [])])].filter(
    (mark) => !change.unmark?.includes(mark),
  );
  if (change.mood) state.mood = { is: change.mood.is, untilMs: state.nowMs + change.mood.seconds * 1000 };
  if (change.timer) {
    const lengthMs = change.timer * 1000 * (state.settings.accessible ? ACCESSIBLE_TIME : 1);
    state.timer = { lengthMs, endsAtMs: null };
  }
  const mention = change.mention && spareMs(pack, state) >= MENTION_MS ? change.mention : undefined;
  for (const line of [change.say, mention]) {
    if (line) say(draft, [linePart(draft, line, {}, occasion)], { purpose: 'aside' });
  }
  if (change.offer) state.asking = { offer: change.offer, isPut: false, digressions: 0 };
  if (change.alert) effects.push({ type: 'alert', alert: change.alert });
  return caused;
}

function moveRapport(draft: Draft, points: number): Cause[] {
  const { pack, state } = draft;
  const stageBefore = stageOf(pack, state.rapport);
  state.rapport = Math.min(MAX_RAPPORT, Math.max(0, state.rapport + points));
  if (stageOf(pack, state.rapport) === stageBefore) return [];
  remember(draft, { kind: 'rapport', about: null, importance: 0.5 });
  return [{ trigger: 'stage' }];
}

function addTo({ pack, state }: Draft, counter: string, amount: number): Cause[] {
  const before = countOf(state, counter);
  const most = pack.court.numbers[counter]?.most ?? LARGEST_NUMBER;
  state.counts[counter] = Math.min(most, Math.max(0, before + amount));
  return state.counts[counter] === before ? [] : [{ trigger: 'count', counter }];
}

function grantSeal({ pack, state, effects }: Draft, seal: string): Cause[] {
  if (state.marks.includes(seal) || !isSwitchedOn(pack, state.settings, 'seals')) return [];
  state.marks.push(seal);
  effects.push({ type: 'seal', seal });
  return [{ trigger: 'seal', thing: seal }];
}
