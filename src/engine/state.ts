import type { StateValue } from 'xstate';
import type { Pack } from '../content/pack.ts';
import type { Language } from '../content/schema/scalars.ts';
import type { Mood } from '../content/schema/vocabulary.ts';
import type { Episode } from './memory/episodes.ts';
import { meetAgain } from './memory/meet-again.ts';
import type { Turn } from './memory/window.ts';
import type { Asking } from './plan/asking.ts';
import type { Brief, Part } from './plan/brief.ts';
import type { Lesson } from './plan/lesson.ts';
import { seedRandom } from './random.ts';
import type { VisitSettings } from './settings.ts';

/** Free text lives outside State and the log, which refer to it by number. */
export type TextId = number;

export type Outcome = { status: 'declined' } | { status: 'done'; attempted: boolean; accepted: boolean };

/** What a rewind puts back. */
export type Snapshot = { lesson: Lesson } & Pick<
  State,
  'outcomes' | 'rapport' | 'episodes' | 'counts' | 'marks' | 'firedRules'
>;

/** The whole truth of one visit, as plain JSON. Times are milliseconds since it began. */
export interface State {
  packVersion: string;
  settings: VisitSettings;
  nowMs: number;
  random: number[];
  language: Language;
  /** Multiplies her usual speed of speech. */
  pace: number;

  arc: StateValue;
  /** When the wait or the speech under way runs out. Null before the visit and after it. */
  deadlineMs: number | null;
  /** She is waiting for staff, and the plan with her. */
  held: boolean;
  /** How often the visitor has spoken since the plan last moved. */
  turnsHere: number;
  talk: { remarks: number; fillUntilMs: number; allowUntilMs: number };
  /** A rule made an offer in the latest pause. */
  pauseWasFilled: boolean;
  /** The time spent on offers and on the rules' remarks. */
  asideMs: number;
  /** The activity on offer or asked for. */
  offered: string | null;
  lesson: Lesson | null;
  outcomes: Record<string, Outcome>;
  snapshot: Snapshot | null;
  asking: Asking | null;
  /** On the attempt under way. It has no end until she first listens. */
  timer: { lengthMs: number; endsAtMs: number | null } | null;

  speaking: Brief | null;
  agenda: Brief[];
  /** What she would say again if asked. */
  lastSaid: Brief[];
  briefCount: number;
  /** For each line, how often she has used each variant. */
  variantUses: Record<string, number[]>;
  /** The brief in which she last used the visitor's name. */
  namedInBrief: number | null;
  /** Her farewell, once chosen. */
  parting: Part | null;

  rapport: number;
  mood: { is: Mood; untilMs: number } | null;
  counts: Record<string, number>;
  /** What rules have set, in order: seals earned, wares held, and anything else that they note. */
  marks: string[];
  firedRules: string[];
  movesMade: string[];

  name: TextId | null;
  window: Turn[];
  episodes: Episode[];
  episodeCounts: Partial<Record<Episode['kind'], number>>;
  /** Every recollection of this visit, even if its episode has been dropped. */
  stories: TextId[];
  /** Facts withdrawn since the visit began. */
  retracted: string[];
  /** Facts that she set out to tell, the latest first. */
  told: string[];
  /** Facts whose key terms were heard. */
  taught: string[];
  missions: string[];
  /** What the visitor has asked about, the latest first. */
  topics: string[];
}

export function createState(pack: Pack, settings: VisitSettings): State {
  const numbers = Object.entries(pack.court.numbers);
  const state: State = {
    packVersion: pack.version,
    settings,
    nowMs: 0,
    random: seedRandom(settings.seed),
    language: settings.language,
    pace: 1,
    arc: 'ready',
    deadlineMs: null,
    held: false,
    turnsHere: 0,
    talk: { remarks: 0, fillUntilMs: 0, allowUntilMs: 0 },
    pauseWasFilled: false,
    asideMs: 0,
    offered: null,
    lesson: null,
    outcomes: {},
    snapshot: null,
    asking: null,
    timer: null,
    speaking: null,
    agenda: [],
    lastSaid: [],
    briefCount: 0,
    variantUses: {},
    namedInBrief: null,
    parting: null,
    rapport: pack.visit.rapport.start,
    mood: null,
    counts: Object.fromEntries(numbers.map(([id, { start }]) => [id, start])),
    marks: [],
    firedRules: [],
    movesMade: [],
    name: null,
    window: [],
    episodes: [],
    episodeCounts: {},
    stories: [],
    retracted: [],
    told: [],
    taught: [],
    missions: [],
    topics: [],
  };
  if (settings.returning) meetAgain(pack, state, settings.returning);
  return state;
}
