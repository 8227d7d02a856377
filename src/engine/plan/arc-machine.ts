import { createMachine } from 'xstate';
import { type Signal, when } from './outlook.ts';

export type ArcAction =
  | 'welcome'
  | 'askName'
  | 'giveBackground'
  | 'openTalk'
  | 'remark'
  | 'hearTalk'
  | 'offer'
  | 'offerAgain'
  | 'goAhead'
  | 'decline'
  | 'beginLesson'
  | 'leaveLesson'
  | 'pause'
  | 'restoreSnapshot'
  | 'sumUp'
  | 'bidFarewell';

/** Free talk, which ends when the visitor is done or its share of the time is. */
const talk = {
  tags: 'waits',
  on: {
    LAPSE: [{ guard: when('fillsSilence'), actions: 'remark' }, { target: '#choosing' }],
    TURN: [{ guard: when('allowsTalk'), actions: 'hearTalk' }, { target: '#choosing' }],
    NO: '#choosing',
    SKIP: '#choosing',
  },
} as const;

const afterWelcome = [{ guard: when('named'), target: '#development' }, { target: 'name' }];
const endings = { CLOSE: '#summing-up', DISMISS: '#farewell' };

/**
 * The visit from welcome to farewell. A state tagged `waits` listens once she has spoken; any other lapses
 * at once. It has no timers of its own, because a restored machine would not fire them.
 */
export const arcMachine = createMachine({
  types: {} as { events: Signal; actions: { type: ArcAction } },
  id: 'arc',
  initial: 'ready',
  states: {
    ready: { on: { BEGIN: 'greeting' } },
    greeting: {
      initial: 'welcome',
      on: { ...endings, CHOOSE_ACTIVITY: '#leading-in' },
      states: {
        welcome: { tags: 'waits', entry: 'welcome', on: { LAPSE: afterWelcome, TURN: afterWelcome } },
        name: {
          tags: ['waits', 'for-name'],
          entry: 'askName',
          on: { LAPSE: '#development', TURN: '#development' },
        },
      },
    },
    development: {
      id: 'development',
      initial: 'talk',
      on: { ...endings, CHOOSE_ACTIVITY: '#lesson' },
      states: {
        talk: { ...talk, entry: ['openTalk', 'giveBackground'] },
        leadingIn: { id: 'leading-in', on: { LAPSE: '#lesson' } },
      },
    },
    engagement: {
      initial: 'choosing',
      on: {
        ...endings,
        CHOOSE_ACTIVITY: '.lesson',
        REWIND: { guard: when('hasSnapshot'), target: '.lessonAgain' },
      },
      states: {
        choosing: {
          id: 'choosing',
          on: { LAPSE: [{ guard: when('activityNext'), target: 'offer' }, { target: '#summing-up' }] },
        },
        offer: {
          tags: ['waits', 'for-yes-or-no'],
          entry: 'offer',
          on: {
            YES: 'lesson',
            NO: { target: 'declined', actions: 'decline' },
            SKIP: { target: 'declined', actions: 'decline' },
            TURN: [
              { guard: when('asksAgain'), actions: 'offerAgain' },
              { target: 'lesson', actions: 'goAhead' },
            ],
            LAPSE: { target: 'lesson', actions: 'goAhead' },
          },
        },
        declined: {
          on: { LAPSE: [{ guard: when('activityNext'), target: 'offer' }, { target: 'between' }] },
        },
        // The lesson machine hears each signal first, so these two lapse only once it has finished.
        lesson: { id: 'lesson', entry: 'beginLesson', exit: 'leaveLesson', on: { LAPSE: 'between' } },
        lessonAgain: { entry: 'restoreSnapshot', exit: 'leaveLesson', on: { LAPSE: 'between' } },
        between: {
          entry: 'pause',
          on: { LAPSE: [{ guard: when('talkNext'), target: 'talk' }, { target: 'choosing' }] },
        },
        talk: { ...talk, entry: ['openTalk', 'remark'] },
      },
    },
    closing: {
      initial: 'summingUp',
      states: {
        summingUp: { id: 'summing-up', entry: 'sumUp', on: { LAPSE: 'farewell', DISMISS: 'farewell' } },
        farewell: { id: 'farewell', entry: 'bidFarewell', on: { LAPSE: '#ended' } },
      },
    },
    ended: { id: 'ended', type: 'final' },
  },
});
