import type { Pack } from '../../content/pack.ts';
import { draw } from '../random.ts';
import type { State } from '../state.ts';
import type { Returning } from './acquaintance.ts';
import { type Episode, retention, shareRetained } from './episodes.ts';

/** Starts a fresh state from what she still remembers. Her files may have changed since, so ids are checked. */
export function meetAgain(pack: Pack, state: State, { acquaintance, awayMs }: Returning): void {
  const isKnown = (id: string | null): boolean =>
    [...pack.topics, ...pack.intents, ...pack.activities, ...pack.court.wares].some((each) => each.id === id);
  state.episodes = acquaintance.episodes
    .filter(({ importance }) => draw(state) < retention({ importance, atMs: 0 }, awayMs))
    .map(
      ({ ageMs, about, ...episode }): Episode => ({
        ...episode,
        about: isKnown(about) ? about : null,
        atMs: -(ageMs + awayMs) - 1,
        recalled: false,
      }),
    );
  state.name = acquaintance.name;
  state.rapport += Math.round((acquaintance.rapport - state.rapport) * shareRetained(awayMs));

  const facts = new Set(pack.facts.map(({ id }) => id));
  state.told = acquaintance.told.filter((id) => facts.has(id));
  state.taught = acquaintance.taught.filter((id) => facts.has(id));
  state.missions = pack.visit.missions
    .filter((mission) => mission.facts.every((id) => state.taught.includes(id)))
    .map(({ id }) => id);

  state.marks = [...acquaintance.marks];
  for (const [id, { lasts, most }] of Object.entries(pack.court.numbers)) {
    if (lasts && Object.hasOwn(acquaintance.counts, id))
      state.counts[id] = Math.min(most, acquaintance.counts[id] ?? 0);
  }
}
