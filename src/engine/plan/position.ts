import type { StateValue } from 'xstate';
import type { Pack } from '../../content/pack.ts';
import { PHASES, type Phase, STEPS, type Step } from '../../content/schema/vocabulary.ts';
import type { State } from '../state.ts';
import { arcMachine } from './arc-machine.ts';
import { type Underway, underway } from './lesson.ts';
import { lessonMachine } from './lesson-machine.ts';

type Tag = 'waits' | 'for-name' | 'for-yes-or-no' | 'for-option' | 'for-work';

function outermost(value: StateValue): string | undefined {
  return typeof value === 'string' ? value : Object.keys(value)[0];
}

export function hasEnded(state: State): boolean {
  return state.arc === 'ended';
}

/** Undefined before the visit and after it. */
export function phaseOf(state: State): Phase | undefined {
  return PHASES.find((phase) => phase === outermost(state.arc));
}

export function stepOf({ lesson }: State): Step | undefined {
  return lesson ? STEPS.find((each) => each === outermost(lesson.value)) : undefined;
}

export function hasTag(state: State, tag: Tag): boolean {
  return state.lesson
    ? lessonMachine.resolveState({ value: state.lesson.value, context: {} }).hasTag(tag)
    : arcMachine.resolveState({ value: state.arc, context: {} }).hasTag(tag);
}

/** The lesson under way, but only while the visitor is at work on its tasks. */
export function atWork(pack: Pack, state: State): Underway | undefined {
  return hasTag(state, 'for-work') ? underway(pack, state) : undefined;
}
