import { findLine } from '../../content/lookup.ts';
import type { Draft } from '../draft.ts';
import type { Move } from '../understand/move.ts';
import { say } from './agenda.ts';
import type { Part } from './brief.ts';
import { linePart } from './choose-variant.ts';
import { recallParts } from './remark.ts';
import { mayTell } from './retract.ts';

const MOST_FACTS_IN_AN_ANSWER = 2;
/** A model would add only delay to these, and should never be shown some of them. */
const NEVER_WORDED: Move['kind'][] = [
  'change-speed',
  'change-language',
  'unclear',
  'too-long',
  'rude',
  'distress',
];

/** Her answer to a move: a rule's line, else the facts, else the intent's line, else the move's usual one. */
export function reply(draft: Draft, move: Move, ruledLine?: string): void {
  const { pack } = draft;
  const intent = pack.intents.find(({ id }) => id === move.intent);
  const parts = ruledLine ? [] : partsFor(draft, move, !!intent?.recalls);
  if (parts.length > 0) {
    const opensAtOnce = !!move.sure && pack.visit.opensAtOnce;
    say(draft, parts, { purpose: 'answer', opensAtOnce, ...(move.rivals && { rivals: move.rivals }) });
    return;
  }
  const usual = move.kind === 'ask' ? 'reply-ask-unknown' : `reply-${move.kind}`;
  const fallback = intent?.recalls
    ? 'reply-nothing-to-recall'
    : findLine(pack, usual)
      ? usual
      : 'reply-unclear';
  replyWith(draft, ruledLine ?? intent?.reply ?? fallback, move);
}

export function replyWith(draft: Draft, line: string, move: Move): void {
  const slots = move.activity ? { activity: move.activity } : {};
  const verbatim = NEVER_WORDED.includes(move.kind);
  say(draft, [linePart(draft, line, slots, { move })], { purpose: 'answer', verbatim });
}

function partsFor(draft: Draft, move: Move, recalls: boolean): Part[] {
  const { pack } = draft;
  if (recalls) return [...recallParts(draft, ['story', 'subject'], 1), ...recallParts(draft, ['deed'], 1)];
  if (move.kind === 'foreign' && move.language && Object.hasOwn(pack.persona.foreignNotices, move.language)) {
    return [{ kind: 'foreign-notice', language: move.language }];
  }
  if (move.kind !== 'ask') return [];
  return (move.facts ?? [])
    .filter((id) => mayTell(pack, draft.state, id))
    .slice(0, MOST_FACTS_IN_AN_ANSWER)
    .map((id) => ({ kind: 'fact', id }));
}
