import { activityLineId } from '../../content/activity-lines.ts';
import { findFact } from '../../content/lookup.ts';
import type { Fact } from '../../content/schema/fact.ts';
import type { Draft } from '../draft.ts';
import { type Episode, rankEpisodes } from '../memory/episodes.ts';
import { draw } from '../random.ts';
import { say } from './agenda.ts';
import type { Part } from './brief.ts';
import { activitiesLeft } from './budget.ts';
import { linePart, optionalLine } from './choose-variant.ts';
import { mayTell } from './retract.ts';

/** Her words for the strongest episodes of these kinds, those not yet recalled first. */
export function recallParts(draft: Draft, kinds: Episode['kind'][], most: number): Part[] {
  return rankEpisodes(draft.pack, draft.state)
    .filter((episode) => kinds.includes(episode.kind) && episode.about !== null)
    .sort((a, b) => Number(a.recalled) - Number(b.recalled))
    .slice(0, most)
    .flatMap((episode) => {
      episode.recalled = true;
      return wordsFor(draft, episode);
    });
}

function wordsFor(draft: Draft, { kind, about, atMs }: Episode): Part[] {
  const id = about ?? '';
  if (kind === 'gift') return optionalLine(draft, 'recall-gift', { subject: id }) ?? [];
  const isEarlier = atMs < 0;
  if (kind === 'deed') {
    const earlier = isEarlier && optionalLine(draft, 'recall-earlier-deed', { activity: id });
    return earlier || [linePart(draft, activityLineId(id, 'recall'))];
  }
  const earlier = isEarlier && optionalLine(draft, 'recall-earlier-subject', { subject: id });
  return earlier || [linePart(draft, 'recall-subject', { subject: id })];
}

/** Something of her own accord: a memory of this visitor, a mission's fact, or a passing thought. */
export function remark(draft: Draft): void {
  const { pack, state } = draft;
  state.talk.remarks += 1;
  const hasFreshMemory = state.episodes.some(
    (episode) => !episode.recalled && episode.about !== null && episode.kind !== 'deed',
  );
  const fact = untoldMissionFact(draft);
  if (hasFreshMemory && draw(state) < pack.visit.memory.recallShare) {
    say(draft, [...recallParts(draft, ['story', 'subject', 'gift'], 1), linePart(draft, 'invite')], {
      aim: 'ask',
    });
  } else if (fact && state.nowMs < state.talk.fillUntilMs) {
    const leadIn = linePart(draft, 'bring-up', { subject: fact.topic });
    say(draft, [leadIn, { kind: 'fact', id: fact.id }, linePart(draft, 'invite')]);
  } else {
    say(draft, [linePart(draft, state.talk.remarks === 1 ? 'invite' : 'idle')], { aim: 'ask' });
  }
}

/** She leaves alone what is sensitive, and what an activity still to come will show better. */
function untoldMissionFact({ pack, state }: Draft): Fact | undefined {
  const avoided = [
    ...pack.topics.filter((topic) => topic.sensitive).map((topic) => topic.id),
    ...activitiesLeft(pack, state).map((activity) => activity.topics[0]),
  ];
  return [...pack.visit.missions.flatMap((mission) => mission.facts), ...pack.visit.starters]
    .flatMap((id) => findFact(pack, id) ?? [])
    .find(
      ({ id, topic }) => !state.told.includes(id) && mayTell(pack, state, id) && !avoided.includes(topic),
    );
}
