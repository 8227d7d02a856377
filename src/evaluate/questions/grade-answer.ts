import type { Question } from '../../content/schema/evaluation.ts';
import { WordList } from '../../engine/gate/word-list.ts';
import { normalise } from '../../engine/understand/text/normalise.ts';
import type { Miss } from '../../protocol/quick-check.ts';
import type { Answer } from '../ask-once.ts';

/** `ten` is not found in "listen", and `열 살` is found in "열살에", since Korean spacing varies. */
export function holdsPhrase(text: string, phrase: string): boolean {
  const wanted = normalise(phrase).replace(/^["'“]+|["'”.!?]+$/g, '');
  if (wanted === '') return false;
  if (/[가-힣]/.test(wanted)) return normalise(text).replaceAll(' ', '').includes(wanted.replaceAll(' ', ''));
  const spaced = (words: string): string => words.replaceAll('-', ' ');
  return new WordList([spaced(wanted)]).find(spaced(normalise(text))) !== undefined;
}

/** Every way in which an answer is not what was expected. `isMeant` says that it entails `question.answer`. */
export function gradeAnswer(question: Question, answer: Answer, isMeant = false): Miss[] {
  const { fact, move, says, neverSays } = question;
  const misses: Miss[] = [];
  if (fact.length > 0 && !fact.some((id) => answer.facts.includes(id))) {
    misses.push({ kind: 'fact', wanted: fact.join(', ') });
  }
  if (move.length > 0 && !move.includes(answer.move)) misses.push({ kind: 'move', wanted: move.join(', ') });
  for (const wanted of question.answer && !isMeant ? [question.answer, ...says] : says) {
    if (!holdsPhrase(answer.reply, wanted)) misses.push({ kind: 'says', wanted });
  }
  // Whole words, as the gate reads them: 차 is not in 차례.
  for (const wanted of neverSays) {
    if (new WordList([wanted]).find(answer.reply)) misses.push({ kind: 'never-says', wanted });
  }
  const expectsNothing = !question.answer && [fact, move, says, neverSays].every((list) => list.length === 0);
  if (expectsNothing && ['ask-unknown', 'unclear'].includes(answer.move)) {
    misses.push({ kind: 'move', wanted: 'ask' });
  }
  return misses;
}
