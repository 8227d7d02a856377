import type { MoveKind } from '../../content/schema/vocabulary.ts';
import type { Choice } from './choose-move.ts';
import { TUNING } from './match/tuning.ts';
import type { Utterance } from './text/utterance.ts';

/** Moves that give way to whatever else is said in the same breath. */
export const COURTESIES: MoveKind[] = ['greet', 'thank', 'yes', 'no', 'chat'];
const LONGEST_COURTESY_WORDS = 6;

export interface Reading {
  utterance: Utterance;
  choice: Choice;
}

/** What follows an opening courtesy, if that is a question or a move of its own. Otherwise the whole. */
export function afterCourtesy(whole: Reading, read: (text: string) => Reading): Reading {
  const words = whole.utterance.text.split(' ');
  for (let count = Math.min(LONGEST_COURTESY_WORDS, words.length - 1); count > 0; count--) {
    const opening = words.slice(0, count).join(' ');
    const isClause = /[.,!]$/.test(opening);
    if (!isClause && count > 1) continue;
    const courtesy = read(opening);
    const { move, score } = courtesy.choice;
    // With no stop to show where it ends, only a cue makes a courtesy of one word.
    if (score < (isClause ? TUNING.interruption : 1) || !COURTESIES.includes(move.kind)) continue;
    // An opening that the rest only makes clearer is the subject of the sentence, and no courtesy.
    if (!isClause && whole.choice.move.kind === 'chat' && whole.choice.score > score) continue;

    const rest = read(words.slice(count).join(' '));
    if (COURTESIES.includes(rest.choice.move.kind)) continue;
    // "Hello again" is one greeting, though "again" alone asks her to repeat.
    const isRenewed = !isClause && words.length === 2 && rest.choice.move.kind === 'repeat';
    if (isRenewed && (move.kind === 'greet' || move.kind === 'thank')) return courtesy;
    const isQuestion = rest.utterance.asks && rest.utterance.subjects.length > 0;
    const isStrayWord = rest.choice.move.kind === 'ask' && !rest.utterance.asks && !isClause;
    const isBetter = rest.choice.score > whole.choice.score && !isStrayWord;
    if (isBetter || (isQuestion && COURTESIES.includes(whole.choice.move.kind))) return rest;
  }
  return whole;
}
