import { type ActivityLine, activityLineId } from '../../content/activity-lines.ts';
import { findLine } from '../../content/lookup.ts';
import type { Draft } from '../draft.ts';
import { cascade } from '../rules/cascade.ts';
import { type BriefOptions, say, saySituation } from './agenda.ts';
import type { Part } from './brief.ts';
import { ACCESSIBLE_TIME, closingAtMs, responseMs } from './budget.ts';
import { linePart } from './choose-variant.ts';
import { openTask, type Underway } from './lesson.ts';
import type { LessonAction } from './lesson-machine.ts';

/** Words that keep time with her hands, or with the visitor's, cannot wait for a model. */
const AT_ONCE: BriefOptions = { aim: 'demonstrate', verbatim: true };

export const LESSON_ACTIONS: Record<LessonAction, (draft: Draft, current: Underway) => void> = {
  showBeat,
  askChoice: (draft, current) => sayAtOnce(draft, current, 'choice'),
  takeFirstOption: (_, { lesson, activity }) => {
    lesson.option = activity.choice?.options[0]?.id ?? null;
  },
  openAttempt,
  prompt,
  hint,
  carryOn: (draft) => saySituation(draft, 'carry-on', AT_ONCE),
  respond,
  offerRetry: (draft) => saySituation(draft, 'retry-offer', { aim: 'ask', verbatim: true }),
  retry,
  giveMeaning: (draft, { activity }) => say(draft, [linePart(draft, activityLineId(activity.id, 'meaning'))]),
  letGo: (draft) => saySituation(draft, 'declined', { purpose: 'answer' }),
};

export function sayAtOnce(
  draft: Draft,
  { activity }: Underway,
  line: ActivityLine,
  options?: BriefOptions,
): void {
  const id = activityLineId(activity.id, line);
  if (findLine(draft.pack, id)) say(draft, [linePart(draft, id)], { ...AT_ONCE, ...options });
}

function showBeat(draft: Draft, current: Underway): void {
  const beat = current.activity.demonstrate[current.lesson.beatsBegun++];
  if (beat) sayAtOnce(draft, current, `beat/${beat.id}`, { leastMs: (beat.seconds ?? 0) * 1000 });
}

function openAttempt(draft: Draft, { lesson, activity }: Underway): void {
  const { pack, state } = draft;
  const limitMs = activity.seconds.limit * 1000 * (state.settings.accessible ? ACCESSIBLE_TIME : 1);
  const latestMs = closingAtMs(pack, state) - responseMs(pack, state, activity);
  lesson.endsAtMs = Math.round(Math.min(state.nowMs + limitMs, latestMs));
  const { outcomes, rapport, episodes, counts, marks, firedRules } = state;
  state.snapshot = structuredClone({ lesson, outcomes, rapport, episodes, counts, marks, firedRules });
  cascade(draft, { trigger: 'attempt' });
}

function prompt(draft: Draft, current: Underway): void {
  current.lesson.hints = 0;
  const task = openTask(current);
  if (task) sayAtOnce(draft, current, `prompt/${task.id}`);
}

function hint(draft: Draft, current: Underway): void {
  current.lesson.hints += 1;
  const task = openTask(current);
  // The second time, other words serve better than the same hint again.
  if (task) sayAtOnce(draft, current, `${current.lesson.hints === 1 ? 'hint' : 'prompt'}/${task.id}`);
}

/** She praises something true, and corrects one thing. */
function respond(draft: Draft, { lesson, activity }: Underway): void {
  const { verdict } = lesson;
  const earlier = draft.state.outcomes[activity.id];
  const wasAttempted = earlier?.status === 'done' && earlier.attempted;
  if (verdict || !wasAttempted) {
    draft.state.outcomes[activity.id] = {
      status: 'done',
      attempted: !!verdict,
      accepted: !!verdict?.accepted,
    };
  }
  if (verdict) cascade(draft, { trigger: 'verdict' });
  draft.state.timer = null;
  const partFor = (line: ActivityLine, stroke?: number): Part[] => {
    const id = activityLineId(activity.id, line);
    return findLine(draft.pack, id) ? [linePart(draft, id, stroke === undefined ? {} : { stroke })] : [];
  };
  const praise = verdict?.findings.find((finding) => finding.good);
  const correction = verdict?.findings.find((finding) => !finding.good);
  const message = activity.kind === 'letter' && activity.tasks.find((task) => task.role === 'message');
  const parts = [
    ...(praise ? partFor(`praise/${praise.id}`, praise.values?.stroke) : []),
    ...(message ? partFor(`theme/${lesson.entries[message.id]?.theme}`) : []),
    ...(correction ? partFor(`correct/${correction.id}`, correction.values?.stroke) : []),
  ];
  say(draft, parts.length > 0 ? parts : partFor('missed'));
}

function retry(draft: Draft, { lesson }: Underway): void {
  const before = structuredClone(draft.state.snapshot?.lesson);
  Object.assign(lesson, before, { value: lesson.value, tryNumber: lesson.tryNumber + 1 });
  saySituation(draft, 'retry', { purpose: 'answer', verbatim: true });
}
