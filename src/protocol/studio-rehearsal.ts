import { z } from 'zod';
import type { Layers } from '../content/schema/persona.ts';
import { idSchema, languageSchema, type Text } from '../content/schema/scalars.ts';
import {
  AUDIENCES,
  type Audience,
  type Mood,
  PHASES,
  type Phase,
  STEPS,
  type Stage,
  type Step,
} from '../content/schema/vocabulary.ts';
import { type Line, TIERS, type Tier } from '../engine/narrate/line.ts';
import type { Aim } from '../engine/plan/brief.ts';
import type { Move } from '../engine/understand/move.ts';
import type { Card } from '../engine/visit/view.ts';

export const REHEARSAL_PATH = '/api/curator/studio/rehearsal';

export const rehearsalStartSchema = z.object({
  language: languageSchema,
  audience: z.enum(AUDIENCES),
  tier: z.enum(TIERS),
  from: z.union([
    z.object({ phase: z.enum(PHASES) }),
    z.object({ activity: idSchema, step: z.enum(['offer', ...STEPS]) }),
  ]),
});
export type RehearsalStart = z.infer<typeof rehearsalStartSchema>;

/** What the curator does in the visitor's place. */
export const rehearsalActSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('say'), words: z.string().trim().min(1).max(2000) }),
  z.object({ type: z.literal('choose'), card: z.string().max(200) }),
  z.object({ type: z.literal('attempt'), quality: z.enum(['good', 'poor']) }),
  z.object({ type: z.literal('keep-silent') }),
]);
export type RehearsalAct = z.infer<typeof rehearsalActSchema>;

export const rehearsalVoiceSchema = z.object({
  spoken: z.string().min(1).max(4000),
  language: languageSchema,
});

export interface RehearsalOptions {
  /** Those that the server can use just now, from the top. */
  tiers: Tier[];
  speaks: boolean;
}

/** One sentence's way through the gate, or a model's failure to give any. */
export type Decision =
  | { type: 'line'; line: Line }
  | { type: 'stopped'; tier: Tier; sentence: string; rule: string; cause: string }
  | { type: 'fell-back'; tier: Tier; cause: string };

/** One brief, as she said it, and all that went into it. */
export interface Speech {
  type: 'speech';
  answers: boolean;
  decisions: Decision[];
  facts: string[];
  lines: string[];
  verbatim: boolean;
  aim: Aim;
  audience: Audience;
  stage: Stage;
  mood: Mood;
  /** What a model is given after the seven layers. */
  brief: string;
}

export type RehearsalEntry =
  | Speech
  | { type: 'heard'; text: string; move: Move }
  | { type: 'phase'; phase: Phase }
  | { type: 'step'; title: Text; step: Step };

export interface RehearsalTurn {
  entries: RehearsalEntry[];
  cards: Card[];
  mayAttempt: boolean;
  ended: boolean;
}

export interface RehearsalOpening extends RehearsalTurn {
  id: string;
  /** Of the draft that it runs on. */
  revision: string;
  layers: Layers;
}
