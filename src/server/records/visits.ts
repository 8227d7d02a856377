import type { Statement } from 'better-sqlite3';
import type { Audience, Phase } from '../../content/schema/vocabulary.ts';
import { Listeners } from '../../engine/visit/listeners.ts';
import type { Ending, VisitRecord } from '../../protocol/records.ts';
import type { Store } from '../store/open-store.ts';
import type { Settings } from '../store/settings.ts';
import { eraseVisits } from './erase-visits.ts';

/** A row of `visits`. SQLite's truths are 0 and 1. */
export interface StoredVisit {
  id: string;
  headsetId: number;
  beganAtMs: number;
  /** The venue's day on which it began. */
  day: string;
  packVersion: string;
  language: string;
  audience: Audience;
  maySend: 0 | 1;
  mayKeep: 0 | 1;
  /** The latest that it reached. */
  phase: Phase;
  activity: string | null;
  endedAtMs: number | null;
  ending: Ending | null;
  areRecordsExpired: 0 | 1;
}

export const VISIT_COLUMNS = `visits.id, headset_id AS headsetId, began_at_ms AS beganAtMs, day,
  pack_version AS packVersion, language, audience, may_send AS maySend, may_keep AS mayKeep, phase, activity,
  ended_at_ms AS endedAtMs, ending, are_records_expired AS areRecordsExpired`;

/** A record that must not be stored. The rest of its batch is. */
export class RecordRefusal extends Error {}

export interface Arrival {
  /** As it stands with this record applied. */
  visit: StoredVisit;
  record: VisitRecord;
}

/** Every visit that a paired headset has told of, each record once. */
export class Visits {
  readonly #store: Store;
  readonly #settings: Settings;
  readonly #arrivals = new Listeners<Arrival>();
  readonly #find: Statement<[string], StoredVisit>;
  readonly #insertRecord: Statement;

  constructor(store: Store, settings: Settings) {
    this.#store = store;
    this.#settings = settings;
    this.#find = store.prepare(`SELECT ${VISIT_COLUMNS} FROM visits WHERE id = ?`);
    this.#insertRecord = store.prepare('INSERT OR IGNORE INTO records VALUES (?, ?, ?, ?, ?)');
  }

  find(id: string): StoredVisit | undefined {
    return this.#find.get(id);
  }

  /**
   * The listener hears each record once, inside the transaction that stores it. It may throw a
   * `RecordRefusal`, which undoes that record.
   */
  onRecord(listener: (arrival: Arrival) => void): () => void {
    return this.#arrivals.add(listener);
  }

  /** Does nothing with a record that it has had before. */
  take(headsetId: number, record: VisitRecord): void {
    const { seq, atMs, body } = record;
    const visit = this.find(record.visit) ?? this.#begin(headsetId, record);
    if (visit.headsetId !== headsetId) throw new RecordRefusal("the visit is another headset's");
    if (body.type === 'begun' && seq !== 0) throw new RecordRefusal('the visit has begun already');
    if ((body.type === 'words' || body.type === 'unanswered') && !visit.mayKeep)
      throw new RecordRefusal('the visitor did not let their words be kept');
    // A headset may be days late with the rest of a visit. Its keepsake and its ending are kept for longer.
    if (visit.areRecordsExpired && body.type !== 'keepsake' && body.type !== 'ended') return;

    // A keepsake's owner keeps what it holds, and a copy here would outlive the visitor's edits.
    const kept = body.type === 'keepsake' ? { type: body.type } : body;
    if (this.#insertRecord.run(visit.id, seq, atMs, body.type, JSON.stringify(kept)).changes === 0) return;
    this.#arrivals.tell({ visit: this.#advance(visit, record), record });
  }

  erase(ids: string[]): void {
    eraseVisits(this.#store, ids);
  }

  #begin(headsetId: number, { visit: id, atMs, body }: VisitRecord): StoredVisit {
    if (this.#store.prepare('SELECT 1 FROM erased_visits WHERE id = ?').get(id))
      throw new RecordRefusal('the visit was deleted');
    if (body.type !== 'begun') throw new RecordRefusal('the visit has not begun');
    const { packVersion, settings, maySend, mayKeep } = body;
    const day = this.#settings.dayOf(atMs);
    return this.#store
      .prepare(
        `INSERT INTO visits (id, headset_id, began_at_ms, day, pack_version, language, audience, may_send, may_keep)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING ${VISIT_COLUMNS}`,
      )
      .get(
        id,
        headsetId,
        atMs,
        day,
        packVersion,
        settings.language,
        settings.audience,
        +maySend,
        +mayKeep,
      ) as StoredVisit;
  }

  #advance(visit: StoredVisit, { atMs, body }: VisitRecord): StoredVisit {
    let next: StoredVisit;
    if (body.type === 'phase') next = { ...visit, phase: body.phase, activity: null };
    else if (body.type === 'step') next = { ...visit, activity: body.activity };
    else if (body.type !== 'ended') return visit;
    else if (visit.ending) throw new RecordRefusal('the visit has ended already');
    else next = { ...visit, endedAtMs: atMs, ending: body.ending };
    this.#store
      .prepare('UPDATE visits SET phase = ?, activity = ?, ended_at_ms = ?, ending = ? WHERE id = ?')
      .run(next.phase, next.activity, next.endedAtMs, next.ending, next.id);
    return next;
  }
}
