import { readContentFiles } from '../../models/content-folder.ts';
import type { Venue } from '../venue.ts';
import { makeOwnCopy, ownCopyFor } from './own-copy.ts';
import { type Changes, ownTexts, type Texts } from './texts.ts';
import { watchFolder } from './watch-folder.ts';
import { writeChanges } from './write-changes.ts';

/** One persona's files on disk, which move out of an installation when they are first written. */
export class LiveFolder {
  path: string;
  readonly #venue: Venue;
  #onChange: (() => void) | undefined;
  #stopWatching: (() => Promise<void>) | undefined;

  constructor(venue: Venue) {
    this.#venue = venue;
    this.path = venue.contentDir;
  }

  /** Where the next write will move them, if it will. */
  get copyTo(): string | null {
    return ownCopyFor(this.path, this.#venue.dataDir);
  }

  async read(): Promise<Texts> {
    return ownTexts(await readContentFiles(this.path), this.#venue.pack.id);
  }

  async write(changes: Changes): Promise<void> {
    const copy = this.copyTo;
    if (copy) {
      await makeOwnCopy(this.path, copy);
      await this.close();
      this.path = copy;
      if (this.#onChange) this.watch(this.#onChange);
      this.#venue.report(
        `The shipped content stays as it was installed. Curators now work on a copy in ${copy}.`,
      );
    }
    await writeChanges(this.path, changes);
  }

  watch(onChange: () => void): void {
    this.#onChange = onChange;
    this.#stopWatching = watchFolder(this.path, onChange, (error) =>
      this.#venue.report(
        `Changes in ${this.path} may be missed until the studio is opened: ${error.message}`,
      ),
    );
  }

  async close(): Promise<void> {
    await this.#stopWatching?.();
  }
}
