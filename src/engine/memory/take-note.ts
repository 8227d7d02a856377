import { findFact } from '../../content/lookup.ts';
import type { Draft } from '../draft.ts';
import type { Happening } from '../event.ts';
import type { Move } from '../understand/move.ts';
import { remember } from './episodes.ts';
import { addTurn } from './window.ts';

/** Words that no model needs to see again. */
const KEPT_OUT_OF_WINDOW: Move['kind'][] = ['rude', 'distress', 'too-long'];

/** Commits a move to each of her memories. Returns true if the visitor had not made it before. */
export function takeNote(draft: Draft, { move, words, name }: Extract<Happening, { type: 'move' }>): boolean {
  const { pack, state } = draft;
  if (words !== undefined && !KEPT_OUT_OF_WINDOW.includes(move.kind))
    addTurn(draft, { speaker: 'visitor', words });
  if (name !== undefined) {
    state.name = name;
    state.namedInBrief = null;
    remember(draft, { kind: 'name', about: null, words: name, importance: 1 });
  }

  const topic = pack.topics.find(({ id }) => id === findFact(pack, move.facts?.[0] ?? '')?.topic);
  if (move.kind === 'ask' && topic) {
    state.topics = [...new Set([topic.id, ...state.topics])];
    // She remembers that a painful subject came up, and does not raise it again herself.
    remember(draft, { kind: 'subject', about: topic.sensitive ? null : topic.id, words, importance: 0.4 });
  }
  const intent = pack.intents.find(({ id }) => id === move.intent);
  const about = intent?.subject ? intent.id : null;
  if (move.kind === 'tell-story' && words !== undefined) state.stories.push(words);
  if (move.kind === 'tell-story') remember(draft, { kind: 'story', about, words, importance: 0.9 });
  else if (about) remember(draft, { kind: 'subject', about, words, importance: 0.5 });

  const key = [move.kind, move.intent, ...(move.facts ?? [])].join(' ');
  const isFresh = !state.movesMade.includes(key);
  if (isFresh) state.movesMade.push(key);
  return isFresh;
}
