import { v4 as randomUuid } from 'uuid';
import { RECORD_LIMITS, type RecordBody } from '../../protocol/records.ts';
import type { Choices } from '../arrival/arrive.ts';
import { openOutbox } from './open-outbox.ts';
import { wasPaired } from './pairing.ts';
import { withVisitLock } from './visit-locks.ts';

/** Where one visit's records go. In a browser that is not paired, that is nowhere. */
export interface Journal {
  visitId: string;
  add(body: RecordBody): void;
}

/** The last places in a visit are kept for its keepsake and its ending. */
const MOST_DETAILS = RECORD_LIMITS.perVisit - 100;

export function openJournal({ keeps }: Pick<Choices, 'keeps'>): Journal {
  // The browser's own maker of ids is missing from a page that is not secure.
  const visitId = randomUuid();
  if (!wasPaired()) return { visitId, add(): void {} };

  let seq = 0;
  let release = (): void => {};
  const ended = new Promise<void>((resolve) => {
    release = resolve;
  });
  const early: RecordBody[] = [];

  function add(body: RecordBody): void {
    const { type } = body;
    if (!keeps && (type === 'words' || type === 'unanswered')) return;
    if (seq >= MOST_DETAILS && type !== 'keepsake' && type !== 'ended') return;
    // The server takes nothing of a visit before its beginning.
    if (seq === 0 && type !== 'begun') {
      early.push(body);
      return;
    }
    if (type === 'begun') void withVisitLock(visitId, () => ended);
    const record = { visit: visitId, seq: seq++, atMs: Date.now(), body };
    void openOutbox()
      .then(({ outbox }) => outbox.add(record))
      .catch((error: unknown) => console.warn('This browser has no outbox.', error))
      .finally(() => type === 'ended' && release());
    for (const each of early.splice(0)) add(each);
  }
  return { visitId, add };
}
