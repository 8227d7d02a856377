import type { Chapter, SharedChapter } from '../../../protocol/keepsake-page.ts';
import type { Store } from '../../store/open-store.ts';
import type { Story } from './stories.ts';

export type Draft = Pick<Chapter, 'language' | 'title' | 'text' | 'isByModel'>;

interface Row extends Pick<Chapter, 'id' | 'language' | 'title' | 'text' | 'stage'> {
  keepsake_id: number;
  is_by_model: 0 | 1;
  is_edited: 0 | 1;
  share_token: string | null;
  photo: Buffer | null;
}

type Changes = Partial<Pick<Row, 'title' | 'text' | 'stage' | 'is_edited' | 'share_token' | 'photo'>>;

export class Chapters {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Stores a draft, and marks the stories that it was made from. */
  add(keepsakeId: number, { language, title, text, isByModel }: Draft, stories: Story[]): void {
    const { lastInsertRowid } = this.#store
      .prepare(
        'INSERT INTO chapters (keepsake_id, language, title, text, is_by_model) VALUES (?, ?, ?, ?, ?)',
      )
      .run(keepsakeId, language, title, text, +isByModel);
    const use = this.#store.prepare('UPDATE stories SET chapter_id = ? WHERE id = ?');
    for (const { id } of stories) use.run(lastInsertRowid, id);
  }

  of(keepsakeId: number): Chapter[] {
    return this.#store
      .prepare<[number], Row>('SELECT * FROM chapters WHERE keepsake_id = ? ORDER BY id')
      .all(keepsakeId)
      .map((row) => ({ ...asShared(row), id: row.id, stage: row.stage, shareToken: row.share_token }));
  }

  sharedBy(token: string): { keepsakeId: number; chapter: SharedChapter } | undefined {
    const row = this.#store.prepare<[string], Row>('SELECT * FROM chapters WHERE share_token = ?').get(token);
    return row && { keepsakeId: row.keepsake_id, chapter: asShared(row) };
  }

  change(id: number, changes: Changes): void {
    const columns = Object.keys(changes).map((column) => `${column} = @${column}`);
    this.#store.prepare(`UPDATE chapters SET ${columns.join(', ')} WHERE id = @id`).run({ ...changes, id });
  }

  /** Its stories go with it. */
  remove(id: number): void {
    this.#store.prepare('DELETE FROM chapters WHERE id = ?').run(id);
  }
}

function asShared({ language, title, text, is_by_model, is_edited, photo }: Row): SharedChapter {
  return {
    language,
    title,
    text,
    isByModel: is_by_model === 1,
    isEdited: is_edited === 1,
    photo: photo && `data:image/webp;base64,${photo.toString('base64')}`,
  };
}
