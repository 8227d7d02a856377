import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { Listeners } from '../../engine/visit/listeners.ts';
import type { VisitRecord } from '../../protocol/records.ts';

/** About 350 visits. Past it no new visit is recorded; nothing that waits is ever dropped. */
export const MOST_WAITING = 250_000;
const FORMAT = 1;

interface Stores extends DBSchema {
  /** Keyed in the order in which they were made. */
  records: { key: number; value: VisitRecord };
  /** The latest record of each visit that has no ending yet. */
  unended: { key: string; value: Pick<VisitRecord, 'visit' | 'seq' | 'atMs'> };
}

export interface Waiting {
  key: number;
  record: VisitRecord;
}

/** Records that the server does not have yet. They outlast the page, and leave only by `drop`. */
export class Outbox {
  readonly #database: IDBPDatabase<Stores>;
  readonly #mostWaiting: number;
  readonly #saves = new Listeners<VisitRecord[]>();
  readonly #unsaved: VisitRecord[] = [];
  readonly #unrecordedVisits = new Set<string>();
  #saving = Promise.resolve();

  private constructor(database: IDBPDatabase<Stores>, mostWaiting: number) {
    this.#database = database;
    this.#mostWaiting = mostWaiting;
  }

  static async open(name = 'munan-outbox', mostWaiting = MOST_WAITING): Promise<Outbox> {
    const database = await openDB<Stores>(name, FORMAT, {
      upgrade(fresh): void {
        fresh.createObjectStore('records', { autoIncrement: true });
        fresh.createObjectStore('unended', { keyPath: 'visit' });
      },
    });
    return new Outbox(database, mostWaiting);
  }

  onSaved(listener: (records: VisitRecord[]) => void): () => void {
    return this.#saves.add(listener);
  }

  /** It never rejects. What the browser will not store stays in memory, and is tried again with the next. */
  add(record: VisitRecord): Promise<void> {
    if (this.#unsaved.length < this.#mostWaiting) this.#unsaved.push(record);
    return this.#saveInTurn();
  }

  count(): Promise<number> {
    return this.#database.count('records');
  }

  async oldest(most: number): Promise<Waiting[]> {
    const { store } = this.#database.transaction('records');
    const [keys, records] = await Promise.all([store.getAllKeys(null, most), store.getAll(null, most)]);
    return records.map((record, index) => ({ key: keys[index] ?? 0, record }));
  }

  /** Every record up to this one has reached the server. */
  async drop(lastKey: number): Promise<void> {
    await this.#database.delete('records', IDBKeyRange.upperBound(lastKey));
    await this.#saveInTurn();
  }

  unendedVisits(): Promise<string[]> {
    return this.#database.getAllKeys('unended');
  }

  /** Ends a visit whose page has gone, at the time of its last record. It leaves an ended one alone. */
  async endAsLost(visit: string): Promise<void> {
    const last = await this.#database.get('unended', visit);
    if (last)
      await this.add({ ...last, seq: last.seq + 1, body: { type: 'ended', ending: 'lost', state: null } });
  }

  #saveInTurn(): Promise<void> {
    this.#saving = this.#saving
      .then(() => this.#save())
      .catch((error: unknown) => console.warn('The outbox could not be written.', error));
    return this.#saving;
  }

  async #save(): Promise<void> {
    const taken = [...this.#unsaved];
    if (taken.length === 0) return;
    const begun = taken.filter(({ body }) => body.type === 'begun');
    if (begun.length > 0 && (await this.count()) >= this.#mostWaiting)
      for (const { visit } of begun) this.#unrecordedVisits.add(visit);
    const records = taken.filter(({ visit }) => !this.#unrecordedVisits.has(visit));

    const transaction = this.#database.transaction(['records', 'unended'], 'readwrite', {
      durability: 'strict',
    });
    const unended = transaction.objectStore('unended');
    const write = async (record: VisitRecord): Promise<void> => {
      const { visit, seq, atMs, body } = record;
      await transaction.objectStore('records').add(record);
      if (body.type === 'ended') await unended.delete(visit);
      // A keepsake may follow the ending, and must not open the visit again.
      else if (body.type === 'begun' || (await unended.getKey(visit)))
        await unended.put({ visit, seq, atMs });
    };
    const writeAll = async (): Promise<void> => {
      for (const record of records) await write(record);
    };
    await Promise.all([writeAll(), transaction.done]);
    this.#unsaved.splice(0, taken.length);
    this.#saves.tell(records);
  }
}
