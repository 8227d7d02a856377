import type { Leaf } from '../../protocol/keepsake-record.ts';
import { type Arrival, RecordRefusal } from '../records/visits.ts';
import type { Desk } from './desk.ts';

/** More stories may follow in the same visit. If its end never arrives, the chapter is begun this much later. */
const LONGEST_VISIT_MS = 45 * 60_000;

/** Stores what a record holds for a keepsake. The visitor's choices are those that the visit began with. */
export function takeRecord({ keepsakes, moods, stories, scribe, visits }: Desk, arrival: Arrival): void {
  const { visit, record } = arrival;
  const { body, atMs } = record;
  if (body.type === 'ended') {
    const id = keepsakes.idOfVisit(visit.id);
    if (id !== undefined) scribe.commission(id);
  }
  if (body.type !== 'keepsake') return;

  const sent = body.keepsake;
  if (sent.kind === 'leaf') {
    if (keepsakes.wasErased(sent.ticket)) visits.erase([visit.id]);
    else keepsakes.keepLeaf(arrival, sent.ticket, visit.mayKeep ? sent.leaf : withoutOwnWords(sent.leaf));
    return;
  }
  const id = keepsakes.idOfVisit(visit.id);
  if (id === undefined) throw new RecordRefusal('the visit has no keepsake yet');
  if (visit.audience === 'child') throw new RecordRefusal('the memoir is not for children');
  if (!visit.mayKeep) throw new RecordRefusal('the visitor did not let their words be kept');
  if (sent.kind === 'mood') moods.note(id, atMs, sent.moment, sent.score);
  else {
    stories.add(id, { ...sent, maySend: visit.maySend === 1 });
    scribe.commission(id, visit.ending ? 0 : LONGEST_VISIT_MS);
  }
}

function withoutOwnWords(leaf: Leaf): Leaf {
  const parts = leaf.letter.parts.map(({ text, isOwn }) => ({ text: isOwn ? null : text, isOwn }));
  return { ...leaf, letter: { ...leaf.letter, parts }, own: null };
}
