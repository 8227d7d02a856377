import PQueue from 'p-queue';
import type { DraftChange, FileChange, Retired, Saved } from '../../protocol/studio.ts';
import { digestOf, type Texts, withChanges } from '../content/texts.ts';
import type { Services } from '../services.ts';

const NOTHING_RETIRED: Retired = { approvals: [], recordings: [] };

interface Row {
  path: string;
  /** The file on disk that `text` was made from. */
  base: string | null;
  text: string | null;
  editors: string[];
  atMs: number;
}

/** The draft at one moment. */
export interface DraftState {
  onDisk: Texts;
  texts: Texts;
  changes: (DraftChange & FileChange)[];
  revision: string;
}

export interface Edit {
  path: string;
  base: string | null;
  text: string | null;
  overrules?: string | null;
}

/** The changes that curators have saved and not yet published. They share it, and it follows the files beneath it. */
export class Draft {
  readonly #services: Services;
  readonly #turns = new PQueue({ concurrency: 1 });

  constructor(services: Services) {
    this.#services = services;
  }

  read(): Promise<DraftState> {
    return this.hold(async (state) => state);
  }

  /** Nobody else changes the draft until the work is done. */
  hold<Result>(work: (state: DraftState) => Promise<Result>): Promise<Result> {
    return this.#turns.add(async () => work(await this.#state()), { throwOnTimeout: true });
  }

  /** Joins an edit to whatever has been saved since it began. Call it within `hold`. */
  async save({ onDisk, texts, changes }: DraftState, edit: Edit, who: string): Promise<Saved> {
    const { path, base, overrules } = edit;
    const { desk } = this.#services.content;
    const theirs = texts.get(path) ?? null;
    const change = changes.find((each) => each.path === path);
    const editors = change?.editors ?? [];
    const merged = await desk.run('mergeTexts', base, edit.text, theirs);
    if (merged.clashes && overrules !== theirs) return { outcome: 'clash', theirs, editors };

    const earlier = [theirs ?? '', onDisk.get(path) ?? ''];
    const { text, retired } =
      merged.text === null
        ? { text: null, retired: NOTHING_RETIRED }
        : await desk.run('retireOutdated', earlier, merged.text);
    // A clash with the disk stands until somebody has looked at it.
    const beneath = change?.clashes ? this.#rows().find((row) => row.path === path)?.base : onDisk.get(path);
    const everyone = [...new Set([...editors, who])];
    if (text !== theirs)
      this.#put({ path, base: beneath ?? null, text, editors: everyone, atMs: Date.now() });
    return { outcome: 'saved', text, retired };
  }

  /** Settles a clash with the disk in the draft's favour. The disk's other changes are kept. Call it within `hold`. */
  prevail({ changes }: DraftState, path: string): void {
    const change = changes.find((each) => each.path === path);
    if (change) this.#put({ ...change, base: change.before, text: change.after });
  }

  discard(path: string): void {
    const { store, content } = this.#services;
    store.prepare('DELETE FROM draft_files WHERE persona = ? AND path = ?').run(content.current.id, path);
  }

  async #state(): Promise<DraftState> {
    const { content } = this.#services;
    const onDisk = await content.refresh();
    const changes: DraftState['changes'] = [];
    for (const row of this.#rows()) {
      const { path, editors, atMs } = row;
      const before = onDisk.get(path) ?? null;
      const hasMoved = before !== row.base;
      const { text, clashes } = hasMoved
        ? await content.desk.run('mergeTexts', row.base, row.text, before)
        : { text: row.text, clashes: false };
      if (text === before) this.discard(path);
      else changes.push({ path, before, after: text, editors, atMs, clashes });
      if (text !== before && hasMoved && !clashes) this.#put({ ...row, base: before, text });
    }
    const texts = withChanges(onDisk, new Map(changes.map(({ path, after }) => [path, after])));
    return { onDisk, texts, changes, revision: digestOf(onDisk).slice(0, 16) + digestOf(texts).slice(0, 16) };
  }

  #rows(): Row[] {
    const { store, content } = this.#services;
    return store
      .prepare<[string], Omit<Row, 'editors'> & { editors: string }>(
        'SELECT path, base, text, editors, at_ms AS atMs FROM draft_files WHERE persona = ? ORDER BY path',
      )
      .all(content.current.id)
      .map((row) => ({ ...row, editors: JSON.parse(row.editors) }));
  }

  #put({ path, base, text, editors, atMs }: Row): void {
    const { store, content } = this.#services;
    store
      .prepare('REPLACE INTO draft_files VALUES (?, ?, ?, ?, ?, ?)')
      .run(content.current.id, path, base, text, JSON.stringify(editors), atMs);
  }
}

const drafts = new WeakMap<Services, Draft>();

/** The studio and the review queue take their turns at the same one. */
export function draftOf(services: Services): Draft {
  const draft = drafts.get(services) ?? new Draft(services);
  drafts.set(services, draft);
  return draft;
}
