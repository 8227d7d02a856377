import { html } from 'hono/html';
import type { Graded } from '../questions/ask-question.ts';
import { evidence, folded, type Html, type Reader } from './parts.ts';

/** Those that failed stand open, and the rest are folded away. */
export function showQuestions({ words }: Reader, questions: Graded[]): Html {
  const show = ({ question, answer, misses }: Graded): Html =>
    evidence({
      visitor: question.child ? `${question.ask} (${words.asChild})` : question.ask,
      host: answer.reply,
      notes: [
        ...misses.map(({ kind, wanted }) => words.misses[kind](wanted)),
        `${words.answeredWith}: ${answer.facts.join(', ') || answer.move}`,
      ],
      isLost: misses.length > 0,
    });
  const passed = questions.filter(({ misses }) => misses.length === 0);
  const failed = questions.filter(({ misses }) => misses.length > 0);
  return html`${failed.map(show)} ${folded(words.passed(passed.length), '', passed.map(show))}`;
}
