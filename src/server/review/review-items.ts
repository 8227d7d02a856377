import { MOST_ITEMS, type Outcome, REVIEW_KINDS, type ReviewKind } from '../../protocol/review.ts';
import type { Store } from '../store/open-store.ts';

export interface ReviewItem {
  id: number;
  atMs: number;
  text: string;
  language: string;
  rule: string | null;
  cause: string | null;
  /** JSON: the ids of the lines and facts that were being said. */
  about: string;
  who: string | null;
  note: string | null;
  vector: Uint8Array | null;
  outcome: Outcome | null;
  fact: string | null;
}

/** What waits for a curator, and what they made of it. */
export class ReviewItems {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  add(visit: string, seq: number, kind: ReviewKind): void {
    this.#store
      .prepare('INSERT INTO review_items (visit_id, seq, kind) VALUES (?, ?, ?)')
      .run(visit, seq, kind);
  }

  /** False unless the record is one of her lines. A second flag by the same person replaces their first. */
  flag(visit: string, seq: number, who: string, note: string): boolean {
    const { changes } = this.#store
      .prepare(
        `REPLACE INTO review_items (visit_id, seq, kind, who, note)
         SELECT visit_id, seq, 'flagged', ?, ? FROM records WHERE visit_id = ? AND seq = ? AND type = 'line'`,
      )
      .run(who, note, visit, seq);
    return changes > 0;
  }

  /** The latest first. */
  list(kind: ReviewKind, isSettled: boolean): ReviewItem[] {
    return this.#store
      .prepare<[number, string, number], ReviewItem>(
        `SELECT item.id, at_ms AS atMs, coalesce(body ->> 'text', body ->> 'sentence') AS text,
           coalesce(body ->> 'language', visits.language) AS language, body ->> 'rule' AS rule,
           body ->> 'cause' AS cause, coalesce(body -> 'about', body -> 'facts', '[]') AS about,
           who, note, vector, outcome, fact
         FROM review_items AS item JOIN records USING (visit_id, seq) JOIN visits ON visits.id = visit_id
         WHERE (outcome IS NULL) = ? AND kind = ? ORDER BY item.id DESC LIMIT ?`,
      )
      .all(Number(!isSettled), kind, MOST_ITEMS);
  }

  waiting(): Record<ReviewKind, number> {
    const count = this.#store.prepare(
      'SELECT count(*) FROM review_items WHERE (outcome IS NULL) = 1 AND kind = ?',
    );
    return Object.fromEntries(REVIEW_KINDS.map((kind) => [kind, count.pluck().get(kind)])) as Record<
      ReviewKind,
      number
    >;
  }

  settle(ids: number[], outcome: Outcome | null, fact: string | null): void {
    this.#store
      .prepare('UPDATE review_items SET outcome = ?, fact = ? WHERE id IN (SELECT value FROM json_each(?))')
      .run(outcome, fact, JSON.stringify(ids));
  }

  keepVectors(vectors: Map<number, Uint8Array>): void {
    const keep = this.#store.prepare('UPDATE review_items SET vector = ? WHERE id = ?');
    this.#store.transaction(() => {
      for (const [id, vector] of vectors) keep.run(vector, id);
    })();
  }
}
