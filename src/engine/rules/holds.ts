import type { Pack } from '../../content/pack.ts';
import type { Conditions } from '../../content/schema/conditions.ts';
import { waresHeld } from '../court/holdings.ts';
import { isSwitchedOn, seasonOf } from '../court/switches.ts';
import { activitiesDone } from '../plan/activities-done.ts';
import { nextActivity, spareMs } from '../plan/budget.ts';
import { phaseOf } from '../plan/position.ts';
import type { State } from '../state.ts';
import type { Move } from '../understand/move.ts';
import { stageOf } from './stage.ts';

/** What has just happened, as far as conditions can ask about it. */
export interface Occasion {
  move?: Move;
  fresh?: boolean;
  choice?: string;
  /** The seal just earned, or the ware just traded. */
  thing?: string;
}

type Test<Key extends keyof Conditions> = (
  wanted: NonNullable<Conditions[Key]>,
  scene: Occasion & { pack: Pack; state: State },
) => boolean;

const TESTS: { [Key in keyof Required<Conditions>]: Test<Key> } = {
  move: (kinds, { move }) => among(kinds, move?.kind),
  intent: (ids, { move }) => among(ids, move?.intent),
  fact: (ids, { move }) => among(ids, move?.facts?.[0]),
  sentiment: (sentiments, { move }) => among(sentiments, move?.sentiment),
  fresh: (wanted, { fresh }) => wanted === !!fresh,
  choice: (ids, { choice }) => among(ids, choice),
  thing: (ids, { thing }) => among(ids, thing),
  audience: (audience, { state }) => audience === state.settings.audience,
  phase: (phases, { state }) => among(phases, phaseOf(state)),
  stage: (stages, { pack, state }) => stages.includes(stageOf(pack, state.rapport)),
  named: (wanted, { state }) => wanted === (state.name !== null),
  returning: (wanted, { state }) => wanted === !!state.settings.returning,
  with: (names, { pack, state }) => names.some((name) => isSwitchedOn(pack, state.settings, name)),
  without: (names, { pack, state }) => !names.some((name) => isSwitchedOn(pack, state.settings, name)),
  season: (seasons, { pack, state }) => seasons.includes(seasonOf(pack, state.settings)),
  activity: (ids, { state }) => among(ids, activityAtHand(state)),
  option: (ids, { state }) => among(ids, state.lesson?.option),
  accepted: (wanted, { state }) => {
    const outcome = state.outcomes[activityAtHand(state) ?? ''];
    return wanted === (outcome?.status === 'done' && outcome.accepted);
  },
  inTime: (wanted, { state }) =>
    wanted === (!!state.timer && state.nowMs <= (state.timer.endsAtMs ?? Infinity)),
  done: (ids, { state }) =>
    ids.some((id) => {
      const outcome = state.outcomes[id];
      return outcome?.status === 'done' && outcome.attempted;
    }),
  allDone: (wanted, { pack, state }) =>
    wanted === pack.visit.activities.every((id) => activitiesDone(state).includes(id)),
  last: (wanted, { pack, state }) => wanted === !nextActivity(pack, state),
  spare: (seconds, { pack, state }) => spareMs(pack, state) >= seconds * 1000,
  learnt: (ids, { state }) => ids.some((id) => state.missions.includes(id)),
  count: ({ of, atLeast }, { state }) => countOf(state, of) >= atLeast,
  atLeast: (least, { state }) => Object.entries(least).every(([id, value]) => countOf(state, id) >= value),
  below: (limits, { state }) => Object.entries(limits).every(([id, value]) => countOf(state, id) < value),
  marked: (marks, { state }) => marks.some((mark) => state.marks.includes(mark)),
  unmarked: (marks, { state }) => !marks.some((mark) => state.marks.includes(mark)),
  holding: (wanted, { pack, state }) => wanted === waresHeld(pack, state).length > 0,
};

export function holds(when: Conditions, pack: Pack, state: State, occasion: Occasion = {}): boolean {
  const passes = <Key extends keyof Conditions>(key: Key): boolean => {
    const wanted = when[key];
    const test: Test<Key> = TESTS[key];
    return wanted === undefined || test(wanted, { ...occasion, pack, state });
  };
  return (Object.keys(when) as (keyof Conditions)[]).every(passes);
}

export function countOf(state: State, counter: string): number {
  return Object.hasOwn(state.counts, counter) ? (state.counts[counter] ?? 0) : 0;
}

function activityAtHand({ lesson, offered }: State): string | null {
  return lesson?.activity ?? offered;
}

function among<Value>(allowed: Value[], value: Value | null | undefined): boolean {
  return allowed.some((each) => each === value);
}
