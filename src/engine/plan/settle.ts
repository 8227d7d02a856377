import type { Draft } from '../draft.ts';
import { say, speakNext } from './agenda.ts';
import { openOffer } from './asking.ts';
import { closingAtMs } from './budget.ts';
import { linePart } from './choose-variant.ts';
import { hasEnded, hasTag, phaseOf } from './position.ts';
import { signal } from './signal.ts';

const ACCESSIBLE_PATIENCE = 2;

/** Runs the plan on until she is speaking, is waiting with a deadline, or has finished. */
export function settle(draft: Draft, announcesListening: boolean): void {
  const { pack, state } = draft;
  while (!state.speaking && state.arc !== 'ready') {
    if (hasEnded(state)) {
      state.deadlineMs = null;
      draft.effects.push({ type: 'end' });
      return;
    }
    const isOverdue = state.nowMs >= closingAtMs(pack, state) && phaseOf(state) !== 'closing';
    if (isOverdue && !state.held) {
      // The rules' remarks would eat into the closing.
      state.agenda = state.agenda.filter((brief) => brief.purpose !== 'aside');
      signal(draft, 'CLOSE');
    } else if (state.agenda[0] && !(state.asking && state.agenda[0].purpose === 'plan')) {
      speakNext(draft);
    } else if (state.asking && !state.asking.isPut) {
      state.asking.isPut = true;
      const question = linePart(draft, openOffer(pack, state)?.ask ?? '');
      say(draft, [question], { purpose: 'aside', aim: 'ask', verbatim: true });
    } else if (state.held || state.asking || hasTag(state, 'waits')) {
      if (state.timer) state.timer.endsAtMs ??= state.nowMs + state.timer.lengthMs;
      state.deadlineMs = waitEndsAtMs(draft);
      if (announcesListening) draft.effects.push({ type: 'listening' });
      return;
    } else if (!signal(draft, 'LAPSE')) {
      throw new Error(`The plan has no way out of ${JSON.stringify([state.arc, state.lesson?.value])}.`);
    }
  }
}

function waitEndsAtMs({ pack, state }: Draft): number {
  const { hold, hint, patience } = pack.visit.seconds;
  const allowance = state.settings.accessible ? ACCESSIBLE_PATIENCE : 1;
  const isWorking = hasTag(state, 'for-work');
  // Calling up a memory takes as long as puzzling over a task.
  const isThinking = isWorking || !!openOffer(pack, state)?.onStory;
  const ends = state.held
    ? [state.nowMs + hold * 1000, state.settings.lengthMs]
    : [state.nowMs + (isThinking ? hint : patience) * 1000 * allowance, closingAtMs(pack, state)];
  if (isWorking && !state.held && state.lesson) ends.push(state.lesson.endsAtMs);
  return Math.max(state.nowMs, Math.min(...ends));
}
