import { randomInt } from 'node:crypto';
import { Listeners } from '../../engine/visit/listeners.ts';
import { type Headset, PAIRING_CODE_DIGITS, type PairingCode } from '../../protocol/pairing.ts';
import type { Store } from '../store/open-store.ts';
import type { PairingLink } from './pairing-link.ts';
import { hashToken, newToken } from './token.ts';

const CODE_LIFE_MS = 10 * 60 * 1000;
const COLUMNS = 'id, name, paired_at_ms AS pairedAtMs';

export interface Paired {
  headset: Headset;
  /** For the browser's cookie. */
  token: string;
}

/** The browsers that may use the server's models and store. Each has a token of its own. */
export class Headsets {
  readonly link: PairingLink;
  readonly #store: Store;
  readonly #codes = new Map<string, { name: string | undefined; expiresAtMs: number }>();
  readonly #changes = new Listeners<void>();

  constructor(store: Store, link: PairingLink) {
    this.#store = store;
    this.link = link;
  }

  /** Those that are paired now. */
  list(): Headset[] {
    return this.#store
      .prepare<[], Headset>(`SELECT ${COLUMNS} FROM headsets WHERE token_hash IS NOT NULL ORDER BY id`)
      .all();
  }

  /** A program may present the link's own token as its cookie. All that do so count as one headset. */
  byToken(token: string): Headset | undefined {
    const known = this.#store
      .prepare<[string], Headset>(`SELECT ${COLUMNS} FROM headsets WHERE token_hash = ?`)
      .get(hashToken(token));
    return known ?? (this.link.matches(token) ? this.pair(undefined, token).headset : undefined);
  }

  /** With no name, it is known by its number. */
  pair(name?: string, token = newToken()): Paired {
    const headset = this.#store.transaction(() => {
      const { lastInsertRowid } = this.#store
        .prepare("INSERT INTO headsets (name, token_hash, paired_at_ms) VALUES ('', ?, ?)")
        .run(hashToken(token), Date.now());
      return this.#store
        .prepare(`UPDATE headsets SET name = ? WHERE id = ? RETURNING ${COLUMNS}`)
        .get(name ?? String(lastInsertRowid), lastInsertRowid) as Headset;
    })();
    this.#changes.tell();
    return { headset, token };
  }

  /** The code pairs one browser, within ten minutes. */
  offerCode(name?: string): PairingCode {
    for (const [code, offer] of this.#codes) if (offer.expiresAtMs <= Date.now()) this.#codes.delete(code);
    const code = String(randomInt(10 ** PAIRING_CODE_DIGITS)).padStart(PAIRING_CODE_DIGITS, '0');
    if (this.#codes.has(code)) return this.offerCode(name);
    const madeAtMs = Date.now();
    const expiresAtMs = madeAtMs + CODE_LIFE_MS;
    this.#codes.set(code, { name, expiresAtMs });
    return { code, madeAtMs, expiresAtMs };
  }

  /** A browser that is paired already stays the same headset, since it may hold records of a visit under way. */
  pairByCode(code: string, heldToken: string): Paired | undefined {
    const offer = this.#codes.get(code);
    this.#codes.delete(code);
    if (!offer || offer.expiresAtMs <= Date.now()) return undefined;
    const known = this.byToken(heldToken);
    if (!known) return this.pair(offer.name);
    const headset = { id: known.id, name: offer.name ?? known.name, pairedAtMs: Date.now() };
    this.#store
      .prepare('UPDATE headsets SET name = @name, paired_at_ms = @pairedAtMs WHERE id = @id')
      .run(headset);
    this.#changes.tell();
    return { headset, token: heldToken };
  }

  rename(id: number, name: string): void {
    this.#store.prepare('UPDATE headsets SET name = ? WHERE id = ?').run(name, id);
    this.#changes.tell();
  }

  revoke(id: number): void {
    // Whoever holds the link's own token would be paired again by their next request.
    const holdsLink = this.#store
      .prepare('SELECT 1 FROM headsets WHERE id = ? AND token_hash = ?')
      .get(id, hashToken(this.link.token));
    if (holdsLink) this.link.renew();
    this.#store.prepare('UPDATE headsets SET token_hash = NULL WHERE id = ?').run(id);
    this.#changes.tell();
  }

  /** One was paired, renamed or revoked. */
  onChange(listener: () => void): () => void {
    return this.#changes.add(listener);
  }
}
