import type { Situation } from '../../content/schema/situations.ts';
import type { Draft } from '../draft.ts';
import { addTurn } from '../memory/window.ts';
import type { TextId } from '../state.ts';
import type { Brief, Part } from './brief.ts';
import { linePart } from './choose-variant.ts';
import { deliveryOf, factsOf } from './part-content.ts';
import { maySay } from './retract.ts';
import type { Slots } from './slots.ts';

/** If a voice never reports back, the visit goes on without it. */
const LONGEST_SPEECH_MS = 120_000;
const ORDER: Brief['purpose'][] = ['answer', 'aside', 'plan'];

export type BriefOptions = Partial<Omit<Brief, 'id' | 'parts'>>;

/** Adds to what she has yet to say. Answers go first, then the rules' remarks, then the plan's own lines. */
export function say({ pack, state }: Draft, parts: Part[], options: BriefOptions = {}): void {
  const verbatim = options.verbatim || deliveryOf(pack, parts).verbatim;
  const brief: Brief = {
    purpose: 'plan',
    aim: 'explain',
    opensAtOnce: false,
    leastMs: 0,
    resumesAfter: 0,
    repeats: null,
    ...options,
    id: state.briefCount++,
    parts,
    verbatim,
  };
  const rank = ORDER.indexOf(brief.purpose);
  const later = state.agenda.findIndex((each) => ORDER.indexOf(each.purpose) > rank);
  state.agenda.splice(later < 0 ? state.agenda.length : later, 0, brief);
}

export function saySituation(draft: Draft, id: Situation, options?: BriefOptions, slots?: Slots): void {
  say(draft, [linePart(draft, id, slots)], options);
}

/** What is left of a brief without the facts that have been withdrawn. */
function sayable(draft: Draft, brief: Brief): Brief | undefined {
  const parts = brief.parts.filter((part) => maySay(draft.pack, draft.state, part));
  if (parts.length === brief.parts.length) return brief;
  const afresh = { ...brief, opensAtOnce: false, repeats: null };
  // Its place was counted in sentences that are gone.
  if (brief.resumesAfter > 0) return undefined;
  if (parts.length > 0) return { ...afresh, parts };
  return brief.purpose === 'answer'
    ? { ...afresh, parts: [linePart(draft, 'reply-ask-unknown')] }
    : undefined;
}

export function speakNext(draft: Draft): void {
  const { pack, state, effects } = draft;
  const next = state.agenda.shift();
  const brief = next && sayable(draft, next);
  if (!brief) return;
  state.speaking = brief;
  state.deadlineMs = state.nowMs + LONGEST_SPEECH_MS + brief.leastMs;
  state.told = [...new Set([...factsOf(pack, brief.parts), ...state.told])];
  // "Say that again" means her answer and what she asked after it, not a whole demonstration.
  const answers =
    brief.purpose === 'answer' ? [] : state.lastSaid.filter((each) => each.purpose === 'answer');
  state.lastSaid = [...answers.filter((answer) => brief.id - answer.id <= 1), brief];
  if (deliveryOf(pack, brief.parts).fiction) effects.push({ type: 'fiction' });
  effects.push({ type: 'speak', brief });
}

/** If a line of the plan was cut off, the rest of it waits its turn. */
export function finishSpeaking(
  draft: Draft,
  { words, cutAfter }: { words?: TextId; cutAfter?: number },
): void {
  const { state } = draft;
  const brief = state.speaking;
  state.speaking = null;
  if (words !== undefined) addTurn(draft, { speaker: 'host', words });
  if (brief?.purpose === 'plan' && cutAfter !== undefined) {
    state.agenda.unshift({ ...brief, id: state.briefCount++, verbatim: true, resumesAfter: cutAfter });
  }
}
