import { Listeners } from '../../engine/visit/listeners.ts';
import type { Account, Role } from '../../protocol/accounts.ts';
import type { Store } from '../store/open-store.ts';
import { hashPassword, isPassword } from './password.ts';
import { hashToken, newToken } from './token.ts';

/** From opening to closing, with a late evening to spare. */
export const LOGIN_LIFE_MS = 18 * 60 * 60 * 1000;

/** The people who may open /admin, and their logins. */
export class Accounts {
  readonly #store: Store;
  readonly #loginEnds = new Listeners<void>();

  constructor(store: Store) {
    this.#store = store;
  }

  list(): Account[] {
    return this.#store.prepare<[], Account>('SELECT id, name, role FROM accounts ORDER BY name').all();
  }

  named(name: string): Account | undefined {
    return this.#store
      .prepare<[string], Account>('SELECT id, name, role FROM accounts WHERE name = ?')
      .get(name);
  }

  /** Undefined if the name is taken. */
  async add(name: string, password: string, role: Role): Promise<Account | undefined> {
    const hash = await hashPassword(password);
    return this.#store
      .prepare<[string, Role, string], Account>(
        'INSERT OR IGNORE INTO accounts (name, role, password_hash) VALUES (?, ?, ?) RETURNING id, name, role',
      )
      .get(name, role, hash);
  }

  /** Undefined unless there is no account yet, even when two ask at once. */
  async addFirst(name: string, password: string): Promise<Account | undefined> {
    const hash = await hashPassword(password);
    return this.#store
      .prepare<[string, string], Account>(
        `INSERT INTO accounts (name, role, password_hash)
         SELECT ?, 'admin', ? WHERE NOT EXISTS (SELECT 1 FROM accounts) RETURNING id, name, role`,
      )
      .get(name, hash);
  }

  remove(id: number): void {
    this.#store.prepare('DELETE FROM accounts WHERE id = ?').run(id);
    this.#loginEnds.tell();
  }

  /** Signs the account out everywhere. */
  async setPassword(id: number, password: string): Promise<void> {
    const hash = await hashPassword(password);
    this.#store.transaction(() => {
      this.#store.prepare('UPDATE accounts SET password_hash = ? WHERE id = ?').run(hash, id);
      this.#store.prepare('DELETE FROM logins WHERE account_id = ?').run(id);
    })();
    this.#loginEnds.tell();
  }

  async check(name: string, password: string): Promise<Account | undefined> {
    const hash = this.#store
      .prepare<[string], string>('SELECT password_hash FROM accounts WHERE name = ?')
      .pluck()
      .get(name);
    return (await isPassword(password, hash)) ? this.named(name) : undefined;
  }

  /** Returns the token for the browser's cookie. */
  logIn(account: Account): string {
    const token = newToken();
    this.#store
      .prepare('INSERT INTO logins VALUES (?, ?, ?)')
      .run(hashToken(token), account.id, Date.now() + LOGIN_LIFE_MS);
    return token;
  }

  logOut(token: string): void {
    this.#store.prepare('DELETE FROM logins WHERE token_hash = ?').run(hashToken(token));
    this.#loginEnds.tell();
  }

  byToken(token: string): Account | undefined {
    return this.#store
      .prepare<[string, number], Account>(
        `SELECT accounts.id, name, role FROM logins JOIN accounts ON accounts.id = account_id
         WHERE token_hash = ? AND expires_at_ms > ?`,
      )
      .get(hashToken(token), Date.now());
  }

  onLoginEnd(listener: () => void): () => void {
    return this.#loginEnds.add(listener);
  }
}
