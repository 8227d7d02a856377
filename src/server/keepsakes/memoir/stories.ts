import type { Language } from '../../../content/schema/scalars.ts';
import type { Store } from '../../store/open-store.ts';

export interface Story {
  id: number;
  language: Language;
  text: string;
  /** The visitor let it go to Claude. */
  maySend: 0 | 1;
  /** The chapter that was made from it. */
  chapterId: number | null;
}

/** What visitors recalled, word for word. */
export class Stories {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The same words told twice are one story. */
  add(
    keepsakeId: number,
    { language, text, maySend }: Pick<Story, 'language' | 'text'> & { maySend: boolean },
  ): void {
    this.#store
      .prepare(
        `INSERT INTO stories (keepsake_id, language, text, may_send) SELECT @keepsakeId, @language, @text, @maySend
         WHERE NOT EXISTS (SELECT 1 FROM stories WHERE keepsake_id = @keepsakeId AND text = @text)`,
      )
      .run({ keepsakeId, language, text, maySend: +maySend });
  }

  /** Counts a story from the keepsake's page, and returns how many have come that way, deleted ones included. */
  countAdded(keepsakeId: number): number {
    return this.#store
      .prepare('UPDATE keepsakes SET stories_added = stories_added + 1 WHERE id = ? RETURNING stories_added')
      .pluck()
      .get(keepsakeId) as number;
  }

  /** In the order told. */
  of(keepsakeId: number): Story[] {
    return this.#store
      .prepare<[number], Story>(
        `SELECT id, language, text, may_send AS maySend, chapter_id AS chapterId
         FROM stories WHERE keepsake_id = ? ORDER BY id`,
      )
      .all(keepsakeId);
  }

  unusedOf(keepsakeId: number): Story[] {
    return this.of(keepsakeId).filter(({ chapterId }) => chapterId === null);
  }
}
