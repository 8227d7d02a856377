import type { Alert } from '../../content/schema/rule.ts';
import type { Gesture, Phase, Step } from '../../content/schema/vocabulary.ts';
import type { Line, Tier } from '../narrate/line.ts';
import type { Part } from '../plan/brief.ts';
import type { Move } from '../understand/move.ts';

/** What a visit tells those who watch it, as it happens. */
export type Notice =
  | { type: 'phase'; phase: Phase }
  | { type: 'step'; activity: string; step: Step }
  /** `answers` is true for her reply to the visitor, and false for the plan's own lines. */
  | { type: 'line'; line: Line; answers: boolean; facts: string[] }
  | { type: 'gesture'; gesture: Gesture }
  | { type: 'listening' }
  | { type: 'heard'; text: string; move: Move }
  | { type: 'mission'; mission: string }
  | { type: 'seal'; seal: string }
  /** What she is about to say tells of invented people or events. */
  | { type: 'fiction' }
  | { type: 'alert'; alert: Alert }
  /** A model's sentence that the gate kept from being heard. */
  | { type: 'stopped'; tier: Tier; sentence: string; rule: string; cause: string; parts: Part[] }
  /** A model failed or was late, and the curator's line took over. */
  | { type: 'fell-back'; tier: Tier; cause: string }
  | { type: 'end'; state: string };
