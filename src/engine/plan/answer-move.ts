import { findActivity } from '../../content/lookup.ts';
import type { Draft } from '../draft.ts';
import type { Happening } from '../event.ts';
import { takeNote } from '../memory/take-note.ts';
import { cascade } from '../rules/cascade.ts';
import type { TextId } from '../state.ts';
import type { Move } from '../understand/move.ts';
import { say } from './agenda.ts';
import { answerOffer, returnToOffer } from './answer-offer.ts';
import { fillTask } from './apply-deed.ts';
import { fits } from './budget.ts';
import { openTask, spokenTask, underway } from './lesson.ts';
import { sayAtOnce } from './lesson-actions.ts';
import { atWork, hasTag, phaseOf } from './position.ts';
import { reply, replyWith } from './reply.ts';
import { signal } from './signal.ts';

const PACE = { step: 0.15, slowest: 0.7, fastest: 1.3 };

/** These leave the plan where it is, until there have been so many that the visit would go nowhere. */
const ADJUSTMENTS: Move['kind'][] = ['repeat', 'change-speed', 'change-language'];
const MOST_ADJUSTMENTS_IN_PLACE = 5;

export function answerMove(draft: Draft, event: Extract<Happening, { type: 'move' }>): void {
  const { pack, state } = draft;
  const { move } = event;
  const wasHeld = state.held;
  state.held = false;
  // An answer that she has not begun is overtaken by the visitor's newer words.
  state.agenda = state.agenda.filter((brief) => brief.purpose !== 'answer');
  const spoken = pack.persona.languages.find((language) => language === move.language);
  if (spoken && state.settings.followsLanguage && move.kind !== 'dictate') state.language = spoken;

  const fresh = takeNote(draft, event);
  const wasAsking = state.asking;
  const ruled = cascade(draft, { trigger: 'move', move, fresh });
  if (ruled.plan) {
    reply(draft, move, ruled.reply);
    state.agenda = state.agenda.filter((brief) => brief.purpose === 'answer');
    state.asking = null;
    if (ruled.plan === 'hold') state.held = true;
    else signal(draft, 'DISMISS');
  } else if (state.asking && state.asking !== wasAsking) {
    // A rule has opened an offer, whose question may be all the answer that there is.
    if (ruled.reply || move.kind !== 'chat') reply(draft, move, ruled.reply);
  } else if (state.asking) {
    answerAmidOffer(draft, move, ruled.reply);
  } else if (wasHeld && move.kind === 'go-on') {
    signal(draft, 'TURN');
  } else if (wasHeld || ruled.reply || !steer(draft, move, event.words)) {
    reply(draft, move, ruled.reply);
    state.turnsHere += 1;
    signal(draft, move.kind === 'farewell' ? 'CLOSE' : 'TURN');
  } else if (ADJUSTMENTS.includes(move.kind) && ++state.turnsHere > MOST_ADJUSTMENTS_IN_PLACE) {
    signal(draft, 'TURN');
  }
}

function answerAmidOffer(draft: Draft, move: Move, ruledLine: string | undefined): void {
  if (!ruledLine && answerOffer(draft, move)) return;
  const steers = ADJUSTMENTS.includes(move.kind) || (move.kind === 'choose-activity' && !!move.activity);
  if (steers && !ruledLine) steer(draft, move, undefined);
  else reply(draft, move, ruledLine);
  if (move.kind === 'farewell') signal(draft, 'CLOSE');
  else returnToOffer(draft, move.kind === 'repeat');
}

/** Returns true if the move was about the visit itself and has been dealt with. */
function steer(draft: Draft, move: Move, words: TextId | undefined): boolean {
  switch (move.kind) {
    case 'yes':
      return signal(draft, 'YES');
    case 'no':
      return signal(draft, 'NO');
    case 'skip':
      return signal(draft, 'SKIP');
    case 'go-on':
      return signal(draft, 'SKIP') || signal(draft, 'TURN');
    case 'choose-activity':
      return chooseActivity(draft, move);
    case 'choose-option':
      return chooseOption(draft, move);
    case 'dictate':
    case 'greet':
      return takeWords(draft, move, words);
    case 'help':
      return helpWithTask(draft, move);
    case 'repeat':
      return repeat(draft);
    case 'change-speed':
      return changeSpeed(draft, move);
    case 'change-language':
      return changeLanguage(draft, move);
    default:
      return false;
  }
}

function chooseActivity(draft: Draft, move: Move): boolean {
  const { pack, state } = draft;
  const activity = findActivity(pack, move.activity);
  if (!activity) return signal(draft, 'YES');
  if (activity.id === state.lesson?.activity) {
    if (!signal(draft, 'YES')) replyWith(draft, 'carry-on', move);
    return true;
  }
  const isOpen =
    state.settings.activities.includes(activity.id) && state.outcomes[activity.id]?.status !== 'done';
  const isPossible = isOpen && phaseOf(state) !== 'closing' && fits(pack, state, activity);
  replyWith(draft, isPossible ? 'reply-choose-activity' : 'reply-not-now', move);
  if (isPossible) {
    delete state.outcomes[activity.id];
    state.offered = activity.id;
  }
  signal(draft, isPossible ? 'CHOOSE_ACTIVITY' : 'TURN');
  return true;
}

function chooseOption(draft: Draft, move: Move): boolean {
  const current = underway(draft.pack, draft.state);
  const option = current?.activity.choice?.options.find(({ id }) => id === move.option);
  if (!current || !option || !hasTag(draft.state, 'for-option')) return false;
  current.lesson.option = option.id;
  return signal(draft, 'CHOOSE_OPTION');
}

function takeWords(draft: Draft, move: Move, words: TextId | undefined): boolean {
  const current = atWork(draft.pack, draft.state);
  const task = current && spokenTask(current);
  if (!current || !task || words === undefined) return false;
  fillTask(draft, current, task.id, { words, theme: move.theme });
  return true;
}

/** A plain call for help in mid-attempt is about the task. One with its own reply is about something else. */
function helpWithTask(draft: Draft, move: Move): boolean {
  const current = atWork(draft.pack, draft.state);
  const task = current && openTask(current);
  if (!current || !task || draft.pack.intents.find(({ id }) => id === move.intent)?.reply) return false;
  sayAtOnce(draft, current, `hint/${task.id}`, { purpose: 'answer' });
  return true;
}

function repeat(draft: Draft): boolean {
  const { state } = draft;
  const isResuming = state.agenda.some((brief) => brief.purpose === 'plan');
  // A line that was cut off starts again from the top, and only once.
  state.agenda = state.agenda.map((brief) => ({ ...brief, resumesAfter: 0 }));
  for (const { id, parts, purpose, repeats } of state.lastSaid) {
    if ((isResuming || state.asking) && purpose === 'plan') continue;
    say(draft, parts, { purpose: 'answer', verbatim: true, repeats: repeats ?? id });
  }
  return true;
}

function changeSpeed(draft: Draft, move: Move): boolean {
  const isFaster = move.speed === 'faster';
  const pace = draft.state.pace + (isFaster ? PACE.step : -PACE.step);
  draft.state.pace = Number(Math.min(PACE.fastest, Math.max(PACE.slowest, pace)).toFixed(2));
  replyWith(draft, isFaster ? 'reply-faster' : 'reply-slower', move);
  return true;
}

function changeLanguage(draft: Draft, move: Move): boolean {
  const { pack, state } = draft;
  const { languages } = pack.persona;
  const next = languages[(languages.indexOf(state.language) + 1) % languages.length] ?? state.language;
  const wanted = move.toLanguage ?? next;
  if (!languages.includes(wanted)) {
    reply(draft, { ...move, kind: 'foreign', language: wanted });
    return true;
  }
  state.language = wanted;
  // Someone who asks for a language may go on speaking their own.
  state.settings.followsLanguage = false;
  replyWith(draft, 'reply-change-language', move);
  const asked = state.lastSaid.at(-1);
  if (asked?.purpose === 'plan' && !state.agenda.some((brief) => brief.purpose === 'plan')) {
    say(draft, asked.parts, { verbatim: true });
  }
  return true;
}
