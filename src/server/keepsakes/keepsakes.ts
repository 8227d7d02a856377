import type { Audience } from '../../content/schema/vocabulary.ts';
import { DAY_MS } from '../../protocol/days.ts';
import type { Leaf } from '../../protocol/keepsake-record.ts';
import type { Ticket } from '../../protocol/keepsake-ticket.ts';
import { hashToken } from '../access/token.ts';
import { type Arrival, RecordRefusal } from '../records/visits.ts';
import type { Services } from '../services.ts';

/** One visitor, over all their visits. */
export interface Keepsake extends Ticket {
  id: number;
}

export interface StoredLeaf {
  leaf: Leaf;
  beganAtMs: number;
  /** When the headset last added to it. */
  atMs: number;
  audience: Audience;
  mayKeep: 0 | 1;
}

/** Keepsakes and the leaf that each visit left on them. */
export class Keepsakes {
  readonly #services: Pick<Services, 'store' | 'settings' | 'visits'>;

  constructor(services: Pick<Services, 'store' | 'settings' | 'visits'>) {
    this.#services = services;
  }

  /** One that has expired is not found, even before it is swept away. */
  find(by: 'code' | 'secret' | 'id', value: string | number): Keepsake | undefined {
    return this.#services.store
      .prepare<[string | number, number], Keepsake>(
        `SELECT id, code, secret FROM keepsakes WHERE ${by} = ? AND last_visit_at_ms > ?`,
      )
      .get(value, Date.now() - this.#services.settings.now.visitDays * DAY_MS);
  }

  expiryMsOf(beganAtMs: number): number {
    return beganAtMs + this.#services.settings.now.visitDays * DAY_MS;
  }

  /** Puts a visit's leaf, in place of its last, on the ticket's keepsake, which is made if it is new. */
  keepLeaf({ visit, record }: Arrival, { code, secret }: Ticket, leaf: Leaf): void {
    const { store } = this.#services;
    const id = store
      .prepare<[string, string, number], number>(
        `INSERT INTO keepsakes (code, secret, last_visit_at_ms) VALUES (?, ?, ?)
         ON CONFLICT (code) DO UPDATE SET last_visit_at_ms = max(last_visit_at_ms, excluded.last_visit_at_ms)
           WHERE secret = excluded.secret
         ON CONFLICT DO NOTHING RETURNING id`,
      )
      .pluck()
      .get(code, secret, visit.beganAtMs);
    if (id === undefined || id !== (this.idOfVisit(visit.id) ?? id))
      throw new RecordRefusal("the ticket is another visitor's");
    store
      .prepare(
        `INSERT INTO keepsake_leaves VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET seq = excluded.seq, at_ms = excluded.at_ms, leaf = excluded.leaf
           WHERE seq < excluded.seq`,
      )
      .run(visit.id, id, record.seq, record.atMs, JSON.stringify(leaf));
  }

  idOfVisit(visitId: string): number | undefined {
    return this.#services.store
      .prepare<[string], number>('SELECT keepsake_id FROM keepsake_leaves WHERE visit_id = ?')
      .pluck()
      .get(visitId);
  }

  /** The latest first. */
  leavesOf({ id }: Keepsake): StoredLeaf[] {
    return this.#services.store
      .prepare<[number], Omit<StoredLeaf, 'leaf'> & { leaf: string }>(
        `SELECT leaf, began_at_ms AS beganAtMs, at_ms AS atMs, audience, may_keep AS mayKeep
         FROM keepsake_leaves JOIN visits ON visits.id = visit_id WHERE keepsake_id = ? ORDER BY began_at_ms DESC`,
      )
      .all(id)
      .map((row) => ({ ...row, leaf: JSON.parse(row.leaf) }));
  }

  /** Removes the visitor and every visit of theirs, from the disk too. Returns how many visits there were. */
  erase({ id, secret }: Keepsake): number {
    const { store, visits } = this.#services;
    const visitIds = store
      .prepare<[number], string>('SELECT visit_id FROM keepsake_leaves WHERE keepsake_id = ?')
      .pluck()
      .all(id);
    store.prepare('DELETE FROM moods WHERE keepsake_id = ?').run(id);
    store.prepare('INSERT OR IGNORE INTO erased_keepsakes VALUES (?)').run(hashToken(secret));
    visits.erase(visitIds);
    return visitIds.length;
  }

  wasErased({ secret }: Ticket): boolean {
    return !!this.#services.store
      .prepare('SELECT 1 FROM erased_keepsakes WHERE secret_hash = ?')
      .get(hashToken(secret));
  }
}
