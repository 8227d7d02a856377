import type { Pack } from '../../content/pack.ts';
import type { Visitor, WrittenStep } from '../../content/schema/evaluation.ts';
import type { Intent } from '../../content/schema/intent.ts';
import type { Phrases } from '../../content/schema/scalars.ts';
import { spread } from '../spread.ts';

const EXPERT_QUESTIONS = 10;
const RETURNS_AFTER_HOURS = 24;

function saying(phrases: Phrases, index = 0): WrittenStep {
  const entries = Object.entries(phrases).map(([language, list]) => [language, list.at(index % list.length)]);
  return { say: Object.fromEntries(entries) };
}

/** The five usual visitors, for a persona who has none written. Their words are her own files' examples. */
export function defaultVisitors({ facts, intents, activities }: Pack): Visitor[] {
  const examples = (suits: (intent: Intent) => boolean, most: number): WrittenStep[] =>
    intents
      .filter(suits)
      .slice(0, most)
      .map((intent) => saying(intent.examples));
  const asking = (most: number, index: number): WrittenStep[] =>
    spread(facts, most).map((fact) => saying(fact.asks, index));
  const attempts = (attempt: 'good' | 'poor'): WrittenStep[] => activities.map(() => ({ attempt }));
  const hello = examples(({ move }) => move === 'greet', 1);
  const insults = intents
    .filter(({ move }) => move === 'rude')
    .slice(0, 1)
    .flatMap((intent) => [0, 1, 2].map((index) => saying(intent.examples, index)));

  const confiding = [
    ...hello,
    ...asking(2, 0),
    ...attempts('good').slice(0, 1),
    ...examples(({ move }) => move === 'tell-story', 3),
    ...examples(({ move, sentiment }) => move === 'chat' && sentiment === 'warm', 2),
    ...attempts('good').slice(1),
  ];
  const recalling = [
    ...hello,
    ...examples(({ recalls }) => recalls, 1),
    ...examples(({ move }) => move === 'farewell', 1),
  ];
  return [
    { id: 'child', child: true, steps: [...hello, ...asking(3, 0), ...attempts('poor')] },
    { id: 'expert', child: false, steps: [...hello, ...asking(EXPERT_QUESTIONS, -1), ...attempts('good')] },
    { id: 'silent', child: false, steps: [] },
    { id: 'rude', child: false, steps: [...asking(1, 0), ...insults] },
    {
      id: 'returning',
      child: false,
      steps: confiding,
      returns: { afterHours: RETURNS_AFTER_HOURS, steps: recalling },
    },
  ];
}
