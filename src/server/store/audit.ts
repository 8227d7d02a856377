import { AUDIT_PAGE_SIZE, type AuditEntry } from '../../protocol/accounts.ts';
import type { Store } from './open-store.ts';

/** Who did what, and when. `detail` names things, such as a headset or a version, and never quotes a visitor. */
export class Audit {
  readonly #store: Store;
  readonly #report: (line: string) => void;

  constructor(store: Store, report: (line: string) => void) {
    this.#store = store;
    this.#report = report;
  }

  /** Never throws: with the disk full, an evacuation must still go out. */
  note(who: { name: string }, action: string, detail = ''): void {
    try {
      this.#store
        .prepare('INSERT INTO audit (at_ms, who, action, detail) VALUES (?, ?, ?, ?)')
        .run(Date.now(), who.name, action, detail);
    } catch (error) {
      this.#report(`"${action}" by ${who.name} could not be audited: ${(error as Error).message}`);
    }
  }

  /** The latest first. */
  page(beforeId = Number.MAX_SAFE_INTEGER): AuditEntry[] {
    return this.#store
      .prepare<[number, number], AuditEntry>(
        'SELECT id, at_ms AS atMs, who, action, detail FROM audit WHERE id < ? ORDER BY id DESC LIMIT ?',
      )
      .all(beforeId, AUDIT_PAGE_SIZE);
  }
}
