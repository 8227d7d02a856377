import { stringify } from 'safe-stable-stringify';
import { findFact } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Question } from '../../content/schema/evaluation.ts';
import type { Fact } from '../../content/schema/fact.ts';
import { shareTold } from '../../engine/narrate/untold.ts';
import { targetsOf } from '../../engine/understand/match/targets.ts';
import type { Shift } from '../../protocol/quick-check.ts';
import { spread } from '../spread.ts';
import { cardQuestion } from './card-question.ts';

export interface Asked {
  question: Question;
  origin: Shift['origin'];
}

/** A question may cost a run of the embedding model on each side, so each kind is bounded. */
const MOST = { removed: 30, edited: 40, alike: 20, sampled: 30 };
/** The share of a card's wording that new examples must hold to be likely to draw it off. */
const ALIKE_FROM = 0.4;

/** The questions about facts whose answers a draft is likeliest to have changed. */
export function questionsAtRisk(published: Pack, draft: Pack): Asked[] {
  const kept = published.facts.filter(({ id }) => findFact(draft, id));
  const removed = published.facts.filter(({ id }) => !findFact(draft, id));
  const readsAnew =
    stringify([published.lexicon, published.names]) !== stringify([draft.lexicon, draft.names]);
  const asked = [
    ...spread(cardsOf(removed, 'removed-fact'), MOST.removed),
    ...spread(asksOfEdited(published, draft), MOST.edited),
    ...likeNewExamples(cardsOf(kept, 'fact'), published, draft),
    ...(readsAnew ? spread(cardsOf(kept, 'fact'), MOST.sampled) : []),
  ];
  return [...new Map(asked.map((each) => [stringify(each.question), each])).values()];
}

function cardsOf(facts: Fact[], origin: Asked['origin']): Asked[] {
  return facts.flatMap(({ id, asks }) =>
    Object.values(asks).map(([card = '']) => ({ question: cardQuestion(card, id), origin })),
  );
}

/** Every way of asking, old and new, for each fact that the draft adds or changes. */
function asksOfEdited(published: Pack, draft: Pack): Asked[] {
  return draft.facts.flatMap((fact) => {
    const old = findFact(published, fact.id);
    if (stringify(old) === stringify(fact)) return [];
    const asks = new Set([...Object.values(fact.asks), ...Object.values(old?.asks ?? {})].flat());
    return [...asks].map((ask): Asked => ({ question: cardQuestion(ask, fact.id), origin: 'fact' }));
  });
}

/** An example that the draft adds, to a fact or an intent, may draw off the questions that it resembles. */
function likeNewExamples(cards: Asked[], published: Pack, draft: Pack): Asked[] {
  const examplesIn = (pack: Pack): string[] => targetsOf(pack).flatMap(({ examples }) => examples);
  const uses = new Map<string, number>();
  for (const example of examplesIn(published)) uses.set(example, (uses.get(example) ?? 0) + 1);
  // A second use of an old example is new too.
  const added = examplesIn(draft).filter((example) => {
    const left = uses.get(example) ?? 0;
    uses.set(example, left - 1);
    return left <= 0;
  });
  const sample = spread(added, MOST.edited);
  return cards
    .map((card) => ({ card, share: shareTold(card.question.ask, sample) }))
    .filter(({ share }) => share >= ALIKE_FROM)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST.alike)
    .map(({ card }) => card);
}
