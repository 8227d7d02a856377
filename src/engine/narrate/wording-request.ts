import type { Pack } from '../../content/pack.ts';
import type { Mood } from '../../content/schema/vocabulary.ts';
import { titleSealOf } from '../court/holdings.ts';
import { seasonOf } from '../court/switches.ts';
import { rankEpisodes } from '../memory/episodes.ts';
import type { Brief } from '../plan/brief.ts';
import { deliveryOf } from '../plan/part-content.ts';
import { stageOf } from '../rules/stage.ts';
import type { State, TextId } from '../state.ts';
import type { WordingRequest } from './narrator.ts';
import { doubtOf } from './pick/doubt-of.ts';

/** A visit's free text, by `TextId`. */
export type Texts = readonly string[];

/** The line's own mood comes first, so that she never smiles through a grief. */
export function moodOf(pack: Pack, state: State): Mood {
  const ofLine = state.speaking ? deliveryOf(pack, state.speaking.parts).mood : undefined;
  const ofRules = state.mood && state.nowMs < state.mood.untilMs ? state.mood.is : undefined;
  return (ofLine === 'calm' ? undefined : ofLine) ?? ofRules ?? 'calm';
}

export function wordingRequest(pack: Pack, state: State, brief: Brief, texts: Texts): WordingRequest {
  const textOf = (id: TextId | null | undefined): string | null => (id == null ? null : (texts[id] ?? null));
  return {
    packVersion: pack.version,
    language: state.language,
    audience: state.settings.audience,
    stage: stageOf(pack, state.rapport),
    mood: moodOf(pack, state),
    aim: brief.aim,
    answers: brief.purpose === 'answer',
    parts: brief.parts,
    opened: brief.opensAtOnce,
    name: textOf(state.name),
    turns: state.window.map(({ speaker, words }) => ({ speaker, text: textOf(words) ?? '' })),
    memories: rankEpisodes(pack, state)
      .filter(({ kind }) => kind !== 'name' && kind !== 'rapport')
      .slice(0, pack.visit.memory.episodesInPrompt)
      .map(({ kind, about, words, atMs }) => ({ kind, about, words: textOf(words), earlier: atMs < 0 })),
    title: titleSealOf(pack, state)?.id,
    season: seasonOf(pack, state.settings),
    retracted: state.retracted,
    doubt: doubtOf(pack, state, brief, texts),
  };
}
