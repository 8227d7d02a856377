import { RECORDS_PATH } from '../../protocol/records.ts';
import { Courier, type Post } from './courier.ts';
import { Outbox } from './outbox.ts';
import { withVisitLock } from './visit-locks.ts';

const post: Post = (body, signal) =>
  fetch(RECORDS_PATH, { method: 'POST', headers: { 'content-type': 'application/json' }, body, signal });

let opening: Promise<{ outbox: Outbox; courier: Courier }> | undefined;

/** The page's one outbox, which sets about delivering what earlier pages left. Only a paired browser opens it. */
export function openOutbox(): Promise<{ outbox: Outbox; courier: Courier }> {
  opening ??= Outbox.open().then(async (outbox) => {
    const courier = new Courier(outbox, post);
    // A visit's page holds its lock, so this waits for one that is still going on in another tab.
    for (const visit of await outbox.unendedVisits())
      void withVisitLock(visit, () => outbox.endAsLost(visit));
    void courier.deliver();
    return { outbox, courier };
  });
  return opening;
}
