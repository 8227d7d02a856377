import type { Question } from '../../content/schema/evaluation.ts';
import type { Infer } from '../../models/inference/load-inference.ts';
import type { Miss } from '../../protocol/quick-check.ts';
import { type Answer, askOnce } from '../ask-once.ts';
import type { Rehearsal } from '../rehearsal.ts';
import { gradeAnswer, holdsPhrase } from './grade-answer.ts';

export interface Graded {
  question: Question;
  answer: Answer;
  /** Empty if it passed. */
  misses: Miss[];
}

/** Asks in a fresh visit. With no inference model, an expected answer must be said word for word. */
export async function askQuestion(rehearsal: Rehearsal, question: Question, infer?: Infer): Promise<Graded> {
  const settings = { ...rehearsal.settings, ...(question.child && { audience: 'child' as const }) };
  const answer = await askOnce({ ...rehearsal, settings }, question.ask);
  const isMeant =
    question.answer !== undefined &&
    !holdsPhrase(answer.reply, question.answer) &&
    (await infer?.(answer.reply, question.answer))?.relation === 'entailment';
  return { question, answer, misses: gradeAnswer(question, answer, isMeant) };
}
