import { activityLineId } from '../../content/activity-lines.ts';
import type { Draft } from '../draft.ts';
import { remember } from '../memory/episodes.ts';
import { cascade } from '../rules/cascade.ts';
import { say, saySituation } from './agenda.ts';
import type { ArcAction } from './arc-machine.ts';
import { activitiesLeft, closingAtMs, nextActivity, talkShares } from './budget.ts';
import { linePart, optionalLine } from './choose-variant.ts';
import { recallParts, remark } from './remark.ts';
import { maySay } from './retract.ts';

const DEEDS_RECALLED_AT_CLOSING = 2;

export const ARC_ACTIONS: Record<ArcAction, (draft: Draft) => void> = {
  welcome,
  askName: (draft) => saySituation(draft, 'ask-name', { aim: 'ask' }),
  giveBackground: (draft) =>
    say(
      draft,
      (draft.state.settings.returning && optionalLine(draft, 'background-again')) || [
        linePart(draft, 'background'),
      ],
    ),
  openTalk,
  remark,
  hearTalk: ({ state }) => {
    state.talk.remarks = 0;
  },
  offer,
  offerAgain: (draft) =>
    saySituation(
      draft,
      'offer-again',
      { aim: 'ask', verbatim: true },
      { activity: draft.state.offered ?? '' },
    ),
  goAhead: (draft) => saySituation(draft, 'go-ahead', { purpose: 'aside', verbatim: true }),
  decline,
  beginLesson,
  leaveLesson,
  pause,
  restoreSnapshot,
  sumUp,
  bidFarewell,
};

function welcome(draft: Draft): void {
  const again = draft.state.settings.returning && optionalLine(draft, 'welcome-back');
  if (!again) {
    saySituation(draft, 'welcome', { aim: 'ask' });
    return;
  }
  const recalled = recallParts(draft, ['story', 'subject', 'gift', 'deed'], 1);
  const memory = recalled.length > 0 ? recalled : (optionalLine(draft, 'recall-faded') ?? []);
  say(draft, [...again, ...memory, ...(optionalLine(draft, 'ask-how-since') ?? [])], { aim: 'ask' });
}

function openTalk({ pack, state }: Draft): void {
  const { fillMs, allowMs } = talkShares(pack, state);
  const after = (delayMs: number): number => Math.round(state.nowMs + delayMs);
  state.talk = { remarks: 0, fillUntilMs: after(fillMs), allowUntilMs: after(allowMs) };
}

function offer(draft: Draft): void {
  const id = nextActivity(draft.pack, draft.state)?.id ?? '';
  draft.state.offered = id;
  const own = linePart(draft, activityLineId(id, 'offer'));
  const part = maySay(draft.pack, draft.state, own) ? own : linePart(draft, 'offer-again', { activity: id });
  say(draft, [part], { aim: 'ask' });
}

function decline(draft: Draft): void {
  const { state } = draft;
  if (state.offered) state.outcomes[state.offered] = { status: 'declined' };
  saySituation(draft, 'declined', { purpose: 'answer' });
  state.offered = null;
}

function beginLesson({ state }: Draft): void {
  state.lesson = {
    activity: state.offered ?? '',
    value: 'ready',
    beatsBegun: 0,
    option: null,
    entries: {},
    hints: 0,
    tryNumber: 1,
    endsAtMs: 0,
    verdict: null,
  };
  state.offered = null;
}

function leaveLesson(draft: Draft): void {
  const { state } = draft;
  if (!state.lesson) return;
  const { activity } = state.lesson;
  const outcome = state.outcomes[activity] ?? { status: 'declined' };
  state.outcomes[activity] = outcome;
  if (outcome.status === 'done' && outcome.attempted) {
    remember(draft, { kind: 'deed', about: activity, importance: outcome.accepted ? 0.8 : 0.6 });
    cascade(draft, { trigger: 'activity-done' });
  }
  state.lesson = null;
  state.timer = null;
}

function pause(draft: Draft): void {
  cascade(draft, { trigger: 'pause' });
  draft.state.pauseWasFilled = draft.state.asking !== null;
}

function restoreSnapshot({ state }: Draft): void {
  if (!state.snapshot) return;
  const { lesson, ...rest } = structuredClone(state.snapshot);
  Object.assign(state, rest);
  state.lesson = { ...lesson, value: 'ready', tryNumber: lesson.tryNumber + 1 };
  state.offered = null;
  state.agenda = [];
}

function bidFarewell(draft: Draft): void {
  const parting = linePart(draft, 'farewell');
  draft.state.parting = parting;
  say(draft, [parting]);
}

function sumUp(draft: Draft): void {
  const { pack, state } = draft;
  const ranOut = activitiesLeft(pack, state).length > 0 && nextActivity(pack, state) === undefined;
  const reserveMs = state.settings.lengthMs - closingAtMs(pack, state);
  const isRoomy = state.settings.lengthMs - state.nowMs > reserveMs;
  const opening = [...(ranOut ? ['time-is-short'] : []), 'closing'].map((id) => linePart(draft, id));
  say(draft, opening);
  const memories = [
    ...recallParts(draft, ['deed'], isRoomy ? DEEDS_RECALLED_AT_CLOSING : 1),
    ...recallParts(draft, ['story', 'gift', 'subject'], isRoomy ? 1 : 0),
  ];
  if (memories.length > 0) say(draft, memories);
}
