import type { Pack } from '../../../src/content/pack.ts';
import { freshQuestions, isRight } from '../understanding.bench.ts';

export interface Asked {
  text: string;
  isRight(reply: string): boolean;
}
interface QuestionSet {
  pack: Pack;
  questions: Asked[];
}

const COUNT = 100;
const UNSEEN_PLACE = 4;

function evenly<Row>(rows: Row[]): Row[] {
  return Array.from({ length: COUNT }, (_, at) => rows[Math.floor((at * rows.length) / COUNT)]);
}

/** Every other one of the held-out questions. */
export function freshSet(pack: Pack): QuestionSet {
  const questions = evenly(freshQuestions()).map((row) => ({
    text: row.text,
    isRight: (reply) => isRight(row, reply),
  }));
  return { pack, questions };
}

/** The curator's fifth way of asking for each fact, taken out of the pack. Matching finds these far harder. */
export function unseenSet(whole: Pack): QuestionSet {
  const facts = whole.facts.map((fact) => ({
    ...fact,
    asks: Object.fromEntries(
      Object.entries(fact.asks).map(([language, asks]) => [language, asks.toSpliced(UNSEEN_PLACE, 1)]),
    ),
  }));
  const all = whole.persona.languages.flatMap((language) =>
    whole.facts.flatMap(({ asks, terms }) => {
      const text = asks[language]?.[UNSEEN_PLACE];
      const tells = (reply: string) =>
        terms[language].every((term) => reply.toLowerCase().includes(term.toLowerCase()));
      return text ? { text, isRight: tells } : [];
    }),
  );
  return { pack: { ...whole, facts }, questions: evenly(all) };
}
