import { setImmediate as nextTick } from 'node:timers/promises';
import { stringify } from 'safe-stable-stringify';
import { findFact } from '../content/lookup.ts';
import type { Question } from '../content/schema/evaluation.ts';
import type { Setting } from '../engine/understand/move.ts';
import type { QuickCheck, Reply, Shift } from '../protocol/quick-check.ts';
import { ownEvaluation } from './parse-evaluation.ts';
import { askQuestion, type Graded } from './questions/ask-question.ts';
import { cardQuestion } from './questions/card-question.ts';
import type { Rehearsal } from './rehearsal.ts';

type Side = Pick<Rehearsal, 'pack' | 'understand'>;
type Asked = { question: Question; origin: Shift['origin'] };

/** Keeps publishing quick after an edit to every fact. */
const MOST_FACT_QUESTIONS = 300;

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
  const aboutFacts = [...(await rematchedCards(before, after)), ...asksOfEditedFacts(before, after)];
  const distinct = new Map(aboutFacts.map((asked) => [asked.question.ask, asked]));
  const questions = [
    ...own.map((question): Asked => ({ question, origin: 'curator' })),
    ...[...distinct.values()].slice(0, MOST_FACT_QUESTIONS),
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

/** The published cards that the draft reads another way: their fact is gone, or another has drawn them off. */
async function rematchedCards(before: Side, after: Side): Promise<Asked[]> {
  const rematched: Asked[] = [];
  for (const fact of before.pack.facts) {
    for (const [language, [card = '']] of Object.entries(fact.asks)) {
      const setting: Setting = { language, expecting: { kind: 'anything' }, recentFacts: [] };
      if ((await after.understand(card, setting)).move.facts?.includes(fact.id)) continue;
      const origin = findFact(after.pack, fact.id) ? 'fact' : 'removed-fact';
      rematched.push({ question: cardQuestion(card, fact.id), origin });
    }
    await nextTick();
  }
  return rematched;
}

/** Every way of asking, old and new, for each fact that the draft adds or changes. */
function asksOfEditedFacts(before: Side, after: Side): Asked[] {
  return after.pack.facts.flatMap((fact) => {
    const published = findFact(before.pack, fact.id);
    if (stringify(published) === stringify(fact)) return [];
    const asks = [...Object.values(fact.asks), ...Object.values(published?.asks ?? {})].flat();
    return asks.map((ask): Asked => ({ question: cardQuestion(ask, fact.id), origin: 'fact' }));
  });
}

function missesMore(one: Graded, other: Graded): boolean {
  const known = new Set(other.misses.map((miss) => stringify(miss)));
  return one.misses.some((miss) => !known.has(stringify(miss)));
}

function replyOf({ answer, misses }: Graded): Reply {
  return { text: answer.reply, facts: answer.facts, misses };
}
