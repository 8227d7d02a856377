import { capitalised } from '../../content/capitalised.ts';
import { findFact } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Fact } from '../../content/schema/fact.ts';
import type { Language } from '../../content/schema/scalars.ts';
import { fillTemplate } from '../../content/template.ts';
import { priceOf } from '../court/trade.ts';
import { openChoices } from '../plan/asking.ts';
import { activitiesLeft, fits } from '../plan/budget.ts';
import { spokenTask, type Underway, underway } from '../plan/lesson.ts';
import { hasTag, phaseOf } from '../plan/position.ts';
import { mayTell } from '../plan/retract.ts';
import { holds } from '../rules/holds.ts';
import type { State } from '../state.ts';
import type { Move } from '../understand/move.ts';
import type { Card } from './view.ts';

const QUESTION_CARDS = 3;
const OTHER_ACTIVITY_CARDS = 2;

function plain(kind: 'yes' | 'no' | 'go-on' | 'skip'): Card {
  return { id: kind, kind, move: { kind, sentiment: 'neutral' } };
}

export function questionCard(fact: Fact, language: Language): Card & { label: string; move: Move } {
  const move: Move = { kind: 'ask', sentiment: 'curious', facts: [fact.id], sure: true };
  return { id: `ask-${fact.id}`, kind: 'question', label: fact.asks[language]?.[0] ?? '', move };
}

/** With these alone, a visitor who cannot speak can make the whole visit. */
export function cardsOf(pack: Pack, state: State): Card[] {
  const phase = phaseOf(state);
  if (state.held) return [plain('go-on')];
  if (!phase || phase === 'closing') return [];
  if (state.asking) return state.asking.isPut ? choiceCards(pack, state) : [];
  const current = underway(pack, state);
  if (hasTag(state, 'for-yes-or-no'))
    return [
      plain('yes'),
      plain('no'),
      ...(current ? [] : [...activityCards(pack, state), ...intentCards(pack, state)]),
    ];
  if (current) return [...lessonCards(current, state), plain('skip')];
  return hasTag(state, 'waits')
    ? [...questionCards(pack, state), ...intentCards(pack, state), plain('go-on')]
    : [];
}

function questionCards(pack: Pack, state: State): Card[] {
  const leads = state.told.slice(0, 2).flatMap((id) => findFact(pack, id)?.related ?? []);
  const isLed = state.topics.length > 0;
  const ids = isLed ? [...leads.slice(0, QUESTION_CARDS - 1), ...pack.visit.starters] : pack.visit.starters;
  const likeliest = [...ids, ...leads].flatMap((id) => findFact(pack, id) ?? []);
  const offered = new Set<Fact>();
  for (const facts of [likeliest, pack.facts]) {
    for (const fact of facts) {
      if (offered.size === QUESTION_CARDS) break;
      if (!state.told.includes(fact.id) && mayTell(pack, state, fact.id)) offered.add(fact);
    }
  }
  return [...offered].map((fact) => questionCard(fact, state.language));
}

function intentCards(pack: Pack, state: State): Card[] {
  return pack.intents.flatMap(({ id, card, move, sentiment = 'neutral' }): Card[] => {
    if (!card || !holds(card.when, pack, state)) return [];
    const label = card.label[state.language] ?? '';
    return [{ id: `intent-${id}`, kind: 'question', label, move: { kind: move, sentiment, intent: id } }];
  });
}

function choiceCards(pack: Pack, state: State): Card[] {
  const { language } = state;
  return openChoices(pack, state).map(({ id, choice, ware }) => {
    const price = ware && choice.trade ? priceOf(pack, ware, choice.trade) : 0;
    const label = fillTemplate(choice.label[language] ?? '', {
      thing: ware?.name[language] ?? '',
      price: String(price),
    });
    return {
      id: `choice-${id}`,
      kind: 'choice',
      label: capitalised(label),
      move: { kind: 'choose-option', sentiment: 'neutral', option: id },
    };
  });
}

function activityCards(pack: Pack, state: State): Card[] {
  return activitiesLeft(pack, state)
    .filter((activity) => activity.id !== state.offered && fits(pack, state, activity))
    .slice(0, OTHER_ACTIVITY_CARDS)
    .map(({ id, title }) => ({
      id: `activity-${id}`,
      kind: 'activity',
      label: title[state.language] ?? '',
      move: { kind: 'choose-activity', sentiment: 'neutral', activity: id },
    }));
}

function lessonCards(current: Underway, state: State): Card[] {
  const { lesson, activity } = current;
  if (hasTag(state, 'for-option')) {
    return (activity.choice?.options ?? []).map(({ id, label }) => ({
      id: `option-${id}`,
      kind: 'option',
      label: label[state.language] ?? '',
      move: { kind: 'choose-option', sentiment: 'neutral', option: id },
    }));
  }
  const task = hasTag(state, 'for-work') ? spokenTask(current) : undefined;
  if (!task) return [];
  return task.phrases
    .filter(({ options }) => !options || options.includes(lesson.option ?? ''))
    .map(({ id, text }) => ({
      id: `phrase-${id}`,
      kind: 'phrase',
      label: text[state.language] ?? '',
      deed: { kind: 'phrase', task: task.id, phrase: id },
    }));
}
