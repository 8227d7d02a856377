import { hash } from 'node:crypto';
import type { HistoryEntry } from '../../protocol/studio.ts';
import type { Store } from '../store/open-store.ts';
import { changesBetween, type Texts } from './texts.ts';

const ENTRIES_KEPT = 500;

export type Occasion = Pick<HistoryEntry, 'cause' | 'who' | 'note'>;

/** Every state of one persona's files that visitors have had. */
export class History {
  readonly #store: Store;
  readonly #persona: string;

  constructor(store: Store, persona: string) {
    this.#store = store;
    this.#persona = persona;
  }

  /** The latest first. */
  entries(): HistoryEntry[] {
    return this.#store
      .prepare<[string], Omit<HistoryEntry, 'paths'> & { paths: string }>(
        `SELECT id, at_ms AS atMs, version, cause, who, note, paths
         FROM content_history WHERE persona = ? ORDER BY id DESC`,
      )
      .all(this.#persona)
      .map((row) => ({ ...row, paths: JSON.parse(row.paths) }));
  }

  textsOf(id: number): Texts | undefined {
    const rows = this.#store
      .prepare<[number, string], [string, string]>(
        `SELECT file.key, text FROM content_history AS entry, json_each(digests) AS file
         JOIN content_texts ON digest = file.value WHERE entry.id = ? AND persona = ?`,
      )
      .raw()
      .all(id, this.#persona);
    return rows.length > 0 ? new Map(rows) : undefined;
  }

  /** Does nothing if the latest entry has these very texts, from this folder. */
  add(texts: Texts, version: string, folder: string, { cause, who, note }: Occasion): void {
    const store = this.#store;
    const digests = new Map([...texts].map(([path, text]) => [path, hash('sha256', text)]));
    const latest = store
      .prepare<[string], { folder: string; digests: string }>(
        'SELECT folder, digests FROM content_history WHERE persona = ? ORDER BY id DESC LIMIT 1',
      )
      .get(this.#persona);
    const before = latest ? new Map(Object.entries<string>(JSON.parse(latest.digests))) : digests;
    const paths = [...changesBetween(before, digests).keys()];
    if (latest?.folder === folder && paths.length === 0) return;

    store.transaction(() => {
      const keepText = store.prepare('INSERT OR IGNORE INTO content_texts VALUES (?, ?)');
      for (const [path, text] of texts) keepText.run(digests.get(path), text);
      const lists = [Object.fromEntries(digests), paths].map((list) => JSON.stringify(list));
      store
        .prepare('INSERT INTO content_history VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)')
        .run(this.#persona, folder, Date.now(), version, cause, who, note, ...lists);
      this.#dropOldest();
    })();
  }

  #dropOldest(): void {
    const { changes } = this.#store
      .prepare(
        `DELETE FROM content_history WHERE id IN
         (SELECT id FROM content_history WHERE persona = ? ORDER BY id DESC LIMIT -1 OFFSET ?)`,
      )
      .run(this.#persona, ENTRIES_KEPT);
    if (changes === 0) return;
    this.#store.exec(
      'DELETE FROM content_texts WHERE digest NOT IN (SELECT value FROM content_history, json_each(digests))',
    );
  }
}

/** The texts that last ran from a folder. */
export function lastGoodTexts(store: Store, folder: string, persona: string | undefined): Texts | undefined {
  const entry = store
    .prepare<[string, string | null], { id: number; persona: string }>(
      'SELECT id, persona FROM content_history WHERE folder = ? AND persona = coalesce(?, persona) ORDER BY id DESC',
    )
    .get(folder, persona ?? null);
  return entry && new History(store, entry.persona).textsOf(entry.id);
}
