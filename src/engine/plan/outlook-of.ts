import type { Pack } from '../../content/pack.ts';
import type { State } from '../state.ts';
import { isWorthTalking, mayRetry, nextActivity, talkLeadsToActivity } from './budget.ts';
import { underway } from './lesson.ts';
import type { Outlook } from './outlook.ts';

const MAX_REMARKS_IN_SILENCE = 2;
const MAX_TIMES_ASKED_AGAIN = 2;
const MAX_HINTS = 2;

export function outlookOf(pack: Pack, state: State): Outlook {
  const { nowMs, talk } = state;
  const current = underway(pack, state);
  return {
    named: state.name !== null,
    activityNext: nextActivity(pack, state) !== undefined,
    talkNext: isWorthTalking(pack, state),
    fillsSilence: nowMs < talk.fillUntilMs && talk.remarks < MAX_REMARKS_IN_SILENCE,
    allowsTalk: nowMs < talk.allowUntilMs && !talkLeadsToActivity(pack, state),
    asksAgain: state.turnsHere <= MAX_TIMES_ASKED_AGAIN,
    beatsLeft: !!current && current.lesson.beatsBegun < current.activity.demonstrate.length,
    hasChoice: !!current?.activity.choice,
    attemptOpen: !!current && nowMs < current.lesson.endsAtMs,
    hintsLeft: !!current && nowMs < current.lesson.endsAtMs && current.lesson.hints < MAX_HINTS,
    offersRetry: !!current && mayRetry(pack, state, current),
    hasSnapshot: state.snapshot !== null,
  };
}
