/** The closed sets that content may name. Each has code behind it, so a curator cannot add to them. */

export const MOVE_KINDS = [
  'ask',
  'ask-unknown',
  'ask-if-ai',
  'yes',
  'no',
  'repeat',
  'change-speed',
  'change-language',
  'help',
  'greet',
  'thank',
  'farewell',
  'tell-name',
  'tell-story',
  'choose-activity',
  'skip',
  'rude',
  'distress',
  'chat',
  'choose-option',
  'go-on',
  'dictate',
  'unclear',
  'foreign',
  'too-long',
] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export const SENTIMENTS = ['warm', 'positive', 'curious', 'neutral', 'negative'] as const;
export type Sentiment = (typeof SENTIMENTS)[number];

export const PHASES = ['greeting', 'development', 'engagement', 'closing'] as const;
export type Phase = (typeof PHASES)[number];

export const STEPS = ['demonstrate', 'attempt', 'respond'] as const;
export type Step = (typeof STEPS)[number];

export type ActivityKind = 'letter' | 'calligraphy' | 'greeting' | 'tea';

export const AUDIENCES = ['adult', 'child'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** From the coolest to the warmest. */
export const STAGES = ['stranger', 'acquaintance', 'friend', 'close', 'confidant'] as const;
export type Stage = (typeof STAGES)[number];

export const MOODS = ['calm', 'happy', 'curious', 'sad', 'grave'] as const;
export type Mood = (typeof MOODS)[number];

export const GESTURES = [
  'nod',
  'shake-head',
  'bow',
  'open-hand',
  'indicate',
  'hand-on-heart',
  'fold-hands',
  'ponder',
  'laugh',
  'lower-eyes',
] as const;
export type Gesture = (typeof GESTURES)[number];

export const COURT_PRESETS = ['off', 'standard', 'family-day'] as const;
export type CourtPreset = (typeof COURT_PRESETS)[number];

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

/** The engine itself heeds `seals`, `seasons`, `tokens` and `memoir`. A preset may name switches of its own. */
export const COURT_SWITCHES = [
  'circle',
  'gossip',
  'mediation',
  'stories',
  'seals',
  'tokens',
  'seasons',
  'challenges',
  'memoir',
] as const;
