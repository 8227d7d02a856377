import { findActivity } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Draft } from '../draft.ts';
import type { State, TextId } from '../state.ts';

export const EPISODE_KINDS = ['name', 'subject', 'story', 'deed', 'gift', 'rapport'] as const;

/** Something that she remembers of this visitor. */
export interface Episode {
  kind: (typeof EPISODE_KINDS)[number];
  /** The topic, intent, activity or ware by which she can speak of it. */
  about: string | null;
  words?: TextId;
  /** Below zero for one from an earlier visit. */
  atMs: number;
  /** 0 to 1. */
  importance: number;
  /** She has already brought it up. */
  recalled: boolean;
}

/** The name and moving moments are this important or more, and do not fade. */
const LASTING_IMPORTANCE = 0.9;

// A power law of forgetting: 96% after a minute, 84% after ten, 70% after an hour, 49% after a day.
const FADE = { scaleMs: 150_000, exponent: 0.112 };

export function shareRetained(afterMs: number): number {
  return (1 + afterMs / FADE.scaleMs) ** -FADE.exponent;
}

export function retention({ importance, atMs }: Pick<Episode, 'importance' | 'atMs'>, nowMs: number): number {
  return importance >= LASTING_IMPORTANCE ? 1 : shareRetained(nowMs - atMs);
}

/** The strongest first. */
export function rankEpisodes(pack: Pack, state: State): Episode[] {
  const { weights } = pack.visit.memory;
  const retained = state.episodes.map((episode) => retention(episode, state.nowMs));
  // Within one visit little fades, so recency is stretched over the episodes at hand.
  const faintest = Math.min(...retained);
  const strengths = new Map(
    state.episodes.map((episode, index) => {
      const recency = faintest === 1 ? 1 : ((retained[index] ?? 1) - faintest) / (1 - faintest);
      const strength =
        weights.recency * recency +
        weights.importance * episode.importance +
        weights.relevance * relevance(pack, state, episode);
      return [episode, strength];
    }),
  );
  return state.episodes.toSorted((a, b) => (strengths.get(b) ?? 0) - (strengths.get(a) ?? 0));
}

/** 1 for the matter at hand, and a half for one that borders on it. */
function relevance(pack: Pack, state: State, { kind, about }: Episode): number {
  if (kind === 'name') return 1;
  const [topic] = state.topics;
  const activity = findActivity(pack, state.lesson?.activity ?? state.offered);
  if (about === null) return 0;
  if (about === (kind === 'deed' ? activity?.id : topic)) return 1;
  const borders =
    kind === 'deed'
      ? findActivity(pack, about)?.topics.includes(topic ?? '')
      : activity?.topics.includes(about);
  return borders ? 0.5 : 0;
}

/** A subject or a name that comes up again replaces its older episode. When memory is full, the weakest goes. */
export function remember({ pack, state }: Draft, fresh: Omit<Episode, 'atMs' | 'recalled'>): void {
  const isReplaced = ({ kind, about }: Episode): boolean =>
    kind !== 'story' && kind === fresh.kind && about === fresh.about;
  state.episodes = [
    ...state.episodes.filter((episode) => !isReplaced(episode)),
    { ...fresh, atMs: state.nowMs, recalled: false },
  ];
  state.episodeCounts[fresh.kind] = (state.episodeCounts[fresh.kind] ?? 0) + 1;
  const kept = new Set(rankEpisodes(pack, state).slice(0, pack.visit.memory.episodesKept));
  state.episodes = state.episodes.filter((episode) => kept.has(episode));
}
