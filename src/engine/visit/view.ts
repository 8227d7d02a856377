import type { Language } from '../../content/schema/scalars.ts';
import type { Mood, Phase, Stage, Step } from '../../content/schema/vocabulary.ts';
import type { Deed } from '../deed.ts';
import type { Verdict } from '../judges/verdict.ts';
import type { Move } from '../understand/move.ts';

/** Something that the visitor can choose in place of speaking. */
export type Card = { id: string } /** Labelled in the content's words. */ & (
  | { kind: 'question' | 'activity' | 'option' | 'choice'; label: string; move: Move }
  | { kind: 'phrase'; label: string; deed: Deed }
  /** Labelled by the interface, from its own catalogue. */
  | { kind: 'yes' | 'no' | 'go-on' | 'skip'; move: Move }
);

export interface LessonView {
  activity: string;
  step: Step;
  /** Counts from 1. The props start afresh when it changes. */
  tryNumber: number;
  /** The beat of the demonstration that she is on. */
  beat: string | null;
  option: string | null;
  /** The task to do now: null until any choice is made, and once all are done. */
  task: string | null;
  /** The tasks that are done, each with its words, which are empty for a task of the hands. */
  entries: Record<string, string>;
  /** Set in `respond`, if an attempt was made. */
  verdict: Verdict | null;
}

/** All that a screen needs to show a visit. It is a new object whenever anything in it changes. */
export interface VisitView {
  phase: Phase;
  ended: boolean;
  language: Language;
  pace: number;
  attitude: 'speaking' | 'thinking' | 'listening';
  mood: Mood;
  stage: Stage;
  /** The thing in the room that she is speaking of. */
  thing: string | null;
  lesson: LessonView | null;
  cards: Card[];
}
