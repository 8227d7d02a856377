import type { Store } from '../store/open-store.ts';

/** Withdrawals that are in force before the files say so: for a moment, or until broken files are mended. */
export class OwedWithdrawals {
  /** Who withdrew each fact. */
  readonly byFact: Map<string, string>;
  readonly #store: Store;
  readonly #persona: string;

  constructor(store: Store, persona: string) {
    this.#store = store;
    this.#persona = persona;
    const rows = store.prepare<[string], [string, string]>(
      'SELECT fact, who FROM owed_withdrawals WHERE persona = ?',
    );
    this.byFact = new Map(rows.raw().all(persona));
  }

  /** `announce` runs before the store is written, so that a full disk cannot keep a fact in her mouth. */
  add(fact: string, who: string, announce: () => void): void {
    this.byFact.set(fact, who);
    announce();
    this.#store.prepare('REPLACE INTO owed_withdrawals VALUES (?, ?, ?)').run(this.#persona, fact, who);
  }

  remove(fact: string): void {
    this.#store
      .prepare('DELETE FROM owed_withdrawals WHERE persona = ? AND fact = ?')
      .run(this.#persona, fact);
    this.byFact.delete(fact);
  }
}
