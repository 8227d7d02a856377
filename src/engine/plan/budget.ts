import { type ActivityLine, activityLineId } from '../../content/activity-lines.ts';
import { findLine } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Activity } from '../../content/schema/activity.ts';
import { wordingFor } from '../../content/wording.ts';
import { speakingMs } from '../narrate/speaking-time.ts';
import type { State } from '../state.ts';
import { sum } from '../sum.ts';
import type { Underway } from './lesson.ts';
import { phaseOf } from './position.ts';

/** Visitors take longer than an activity's usual time more often than less. */
const OVERRUN = 1.15;
/** Less than this is too short for a question and its answer. */
const SHORTEST_TALK_MS = 25_000;
/** With the accessible setting an attempt has this much longer. */
export const ACCESSIBLE_TIME = 1.5;
const MAX_TRIES = 3;
/** Under this score she offers another try, even at an attempt that was accepted. */
const RETRY_BELOW_SCORE = 0.6;
const TURNS_BEFORE_LEADING_ON = 2;

export function closingAtMs(pack: Pack, state: State): number {
  return state.settings.lengthMs - pack.visit.seconds.closing * 1000;
}

function lineMs(pack: Pack, state: State, activity: Activity, line: ActivityLine): number {
  const variant = findLine(pack, activityLineId(activity.id, line))?.variants[0];
  const text = variant ? wordingFor(variant, state.settings.audience, state.language) : '';
  return speakingMs(text, state.pace);
}

/** The time that her response takes, reckoned as twice its closing line. */
export function responseMs(pack: Pack, state: State, activity: Activity): number {
  return 2 * lineMs(pack, state, activity, 'meaning');
}

/** From her offer to the end of her response, with an attempt of the usual length. */
export function usualMs(pack: Pack, state: State, activity: Activity): number {
  const beatsMs = activity.demonstrate.map((beat) =>
    Math.max((beat.seconds ?? 0) * 1000, lineMs(pack, state, activity, `beat/${beat.id}`)),
  );
  const offerMs = lineMs(pack, state, activity, 'offer');
  return offerMs + sum(beatsMs) + activity.seconds.usual * 1000 + responseMs(pack, state, activity);
}

export function fits(pack: Pack, state: State, activity: Activity): boolean {
  return state.nowMs + usualMs(pack, state, activity) <= closingAtMs(pack, state);
}

/** The visit's activities that have been neither done nor declined, in order. */
export function activitiesLeft(pack: Pack, state: State): Activity[] {
  const { activities, returning } = state.settings;
  const untried = activities.filter((id) => !returning?.acquaintance.done.includes(id));
  // Someone who has been before goes on to the rest, and is offered them all again once there is none.
  return (untried.length > 0 ? untried : activities)
    .filter((id) => !Object.hasOwn(state.outcomes, id) && id !== state.lesson?.activity)
    .flatMap((id) => pack.activities.find((activity) => activity.id === id) ?? []);
}

/** The one nearest to what the visitor last spoke of, and otherwise the next in order. */
export function nextActivity(pack: Pack, state: State): Activity | undefined {
  const candidates = activitiesLeft(pack, state).filter((activity) => fits(pack, state, activity));
  const nearest = state.topics.flatMap((topic) =>
    candidates
      .filter((activity) => activity.topics.includes(topic))
      .sort((a, b) => a.topics.indexOf(topic) - b.topics.indexOf(topic)),
  );
  return nearest[0] ?? candidates[0];
}

/** The talk has reached an activity's own subject, which is the natural moment to offer it. */
export function talkLeadsToActivity(pack: Pack, state: State): boolean {
  const [topic] = state.topics;
  return (
    state.turnsHere >= TURNS_BEFORE_LEADING_ON && !!topic && nextActivity(pack, state)?.topics[0] === topic
  );
}

/** The time that no activity still to come has a claim on. The closing has none to give. */
export function spareMs(pack: Pack, state: State): number {
  if (phaseOf(state) === 'closing') return 0;
  const neededMs = sum(activitiesLeft(pack, state).map((activity) => usualMs(pack, state, activity)));
  return closingAtMs(pack, state) - neededMs * OVERRUN - state.nowMs;
}

/** This stretch of talk's share of the spare time: what she would fill, and what she can allow. */
export function talkShares(pack: Pack, state: State): { fillMs: number; allowMs: number } {
  const { shortest, longest, closing } = pack.visit.seconds;
  const left = activitiesLeft(pack, state);
  const neededMs = sum(left.map((activity) => usualMs(pack, state, activity)));
  const stretches = left.length + 1;
  // Court life is not counted toward it, or it would crowd out the history that she tells unasked.
  const shortestMs = (state.settings.lengthMs * shortest) / longest + state.asideMs;
  // The closing's reserve is a ceiling; she usually needs about half of it.
  const fillMs = (shortestMs - (closing * 1000) / 2 - neededMs - state.nowMs) / stretches;
  // Talk that the visitor wants may take two shares, since few want it at every chance.
  const allowMs = spareMs(pack, state) * Math.min(1, 2 / stretches) - SHORTEST_TALK_MS;
  return { fillMs: Math.min(fillMs, allowMs), allowMs };
}

export function isWorthTalking(pack: Pack, state: State): boolean {
  const { fillMs, allowMs } = talkShares(pack, state);
  // Where she has nothing of her own to tell, an offer takes the place of the talk between two activities.
  const isTaken = state.pauseWasFilled && activitiesLeft(pack, state).length > 0;
  return allowMs > 0 && (fillMs > 0 || (state.topics.length > 0 && !isTaken));
}

/** Another try must not cost the visitor an activity. */
export function mayRetry(pack: Pack, state: State, { lesson, activity }: Underway): boolean {
  const { verdict } = lesson;
  if (!verdict || (verdict.accepted && verdict.score >= RETRY_BELOW_SCORE)) return false;
  const laterMs = sum(activitiesLeft(pack, state).map((each) => usualMs(pack, state, each)));
  const tryMs = activity.seconds.usual * 1000 + responseMs(pack, state, activity);
  return lesson.tryNumber < MAX_TRIES && state.nowMs + tryMs + laterMs * OVERRUN <= closingAtMs(pack, state);
}
