import { setImmediate as nextTick } from 'node:timers/promises';
import { stringify } from 'safe-stable-stringify';
import type { QuickCheck, Reply } from '../protocol/quick-check.ts';
import { ownEvaluation } from './parse-evaluation.ts';
import { askQuestion, type Graded } from './questions/ask-question.ts';
import { type Asked, questionsAtRisk } from './questions/questions-at-risk.ts';
import type { Rehearsal } from './rehearsal.ts';
import { spread } from './spread.ts';

type Side = Pick<Rehearsal, 'pack' | 'understand'>;

/** Keeps publishing quick. `munan eval` asks them all. */
const MOST_OWN_QUESTIONS = 150;

/**
 * Asks the published content and a draft the same questions, at the script tier, and says which answers
 * changed for the worse. `texts` are the draft's files, among which her own questions are found.
 */
export async function quickCheck(
  before: Side,
  after: Side,
  texts: ReadonlyMap<string, string>,
): Promise<QuickCheck> {
  const own = ownEvaluation(after.pack, texts).questions ?? [];
  const questions: Asked[] = [
    ...spread(own, MOST_OWN_QUESTIONS).map((question): Asked => ({ question, origin: 'curator' })),
    ...questionsAtRisk(before.pack, after.pack),
  ];

  const check: QuickCheck = {
    asked: questions.length,
    passedBefore: 0,
    passedAfter: 0,
    worse: [],
    better: [],
  };
  for (const { question, origin } of questions) {
    const was = await askQuestion({ ...before, narrators: [] }, question);
    const is = await askQuestion({ ...after, narrators: [] }, question);
    if (was.misses.length === 0) check.passedBefore += 1;
    if (is.misses.length === 0) check.passedAfter += 1;
    const shift = {
      question: question.ask,
      language: is.answer.lang,
      origin,
      before: replyOf(was),
      after: replyOf(is),
    };
    if (missesMore(is, was)) check.worse.push(shift);
    else if (missesMore(was, is)) check.better.push(shift);
    // A server has requests waiting.
    await nextTick();
  }
  return check;
}

function missesMore(one: Graded, other: Graded): boolean {
  const known = new Set(other.misses.map((miss) => stringify(miss)));
  return one.misses.some((miss) => !known.has(stringify(miss)));
}

function replyOf({ answer, misses }: Graded): Reply {
  return { text: answer.reply, facts: answer.facts, misses };
}
