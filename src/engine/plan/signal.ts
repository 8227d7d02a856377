import { type AnyStateMachine, type StateValue, transition } from 'xstate';
import type { Draft } from '../draft.ts';
import { ARC_ACTIONS } from './arc-actions.ts';
import { type ArcAction, arcMachine } from './arc-machine.ts';
import { underway } from './lesson.ts';
import { LESSON_ACTIONS } from './lesson-actions.ts';
import { type LessonAction, lessonMachine } from './lesson-machine.ts';
import type { SignalType } from './outlook.ts';
import { outlookOf } from './outlook-of.ts';
import { phaseOf, stepOf } from './position.ts';

/** Moves the plan, the lesson first and else the arc. Returns false if neither takes the signal now. */
export function signal(draft: Draft, type: SignalType): boolean {
  if (signalLesson(draft, type)) return true;
  if (!signalArc(draft, type)) return false;
  if (draft.state.lesson?.value === 'ready') signalLesson(draft, type === 'REWIND' ? 'REWIND' : 'BEGIN');
  return true;
}

function signalLesson(draft: Draft, type: SignalType): boolean {
  const { state } = draft;
  const current = underway(draft.pack, state);
  const next = current && advance(draft, lessonMachine, current.lesson.value, type);
  if (!current || !next) return false;
  const before = stepOf(state);
  current.lesson.value = next.value;
  const step = stepOf(state);
  if (step && step !== before) draft.effects.push({ type: 'step', activity: current.activity.id, step });
  for (const action of next.actions) LESSON_ACTIONS[action as LessonAction](draft, current);
  return true;
}

function signalArc(draft: Draft, type: SignalType): boolean {
  const { state } = draft;
  const next = advance(draft, arcMachine, state.arc, type);
  if (!next) return false;
  const before = phaseOf(state);
  state.arc = next.value;
  const phase = phaseOf(state);
  if (phase && phase !== before) draft.effects.push({ type: 'phase', phase });
  for (const action of next.actions) ARC_ACTIONS[action as ArcAction](draft);
  return true;
}

function advance(
  { pack, state, effects }: Draft,
  machine: AnyStateMachine,
  value: StateValue,
  type: SignalType,
): { value: StateValue; actions: string[] } | undefined {
  const snapshot = machine.resolveState({ value, context: {} });
  const event = { type, outlook: outlookOf(pack, state) };
  if (snapshot.status === 'done' || !snapshot.can(event)) return undefined;
  const [next, actions] = transition(machine, snapshot, event);
  // Whatever the plan had yet to say belonged to the moment that it is leaving.
  state.agenda = state.agenda.filter((brief) => brief.purpose !== 'plan');
  if (state.speaking?.purpose === 'plan') effects.push({ type: 'trail-off' });
  state.held = false;
  state.asking = null;
  if (!next.matches(value)) state.turnsHere = 0;
  return { value: next.value, actions: actions.map((action) => action.type) };
}
