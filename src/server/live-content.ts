import PQueue from 'p-queue';
import type { Pack } from '../content/pack.ts';
import { describeProblem, InputError, type Problem } from '../content/problem.ts';
import { Listeners } from '../engine/visit/listeners.ts';
import { ContentReader } from './content/content-reader.ts';
import { History, type Occasion } from './content/history.ts';
import { KEPT_FOR_MS, KeptVersions } from './content/kept-versions.ts';
import { LiveFolder } from './content/live-folder.ts';
import { marksIn } from './content/marks.ts';
import { OwedWithdrawals } from './content/owed-withdrawals.ts';
import type { Reading } from './content/read-texts.ts';
import { type Changes, changesBetween, ownTexts, type Texts, withChanges } from './content/texts.ts';
import type { Store } from './store/open-store.ts';
import type { Venue } from './venue.ts';
import { unwrap } from './workshop/parcel.ts';
import { Workshop } from './workshop/workshop.ts';

const FOUND_ON_DISK: Occasion = { cause: 'disk', who: null, note: '' };
const MOST_RECALLED = 3;

/** The files have changed since the changes to them were drawn up. */
export class OvertakenError extends Error {}

/** The content that new visits get, and the earlier versions that visits under way began with. It follows the files. */
export class LiveContent {
  readonly folder: LiveFolder;
  readonly history: History;
  /** Works on texts, in jobs of a second or less. */
  readonly desk = new Workshop();
  /** Works with the embedding model, whose jobs may be long. */
  readonly study = new Workshop();
  /** Why the files on disk are not the ones running. */
  problems: Problem[] = [];
  readonly #venue: Venue;
  readonly #reader: ContentReader;
  readonly #versions: KeptVersions;
  readonly #owed: OwedWithdrawals;
  readonly #changes = new Listeners<void>();
  readonly #turns = new PQueue({ concurrency: 1 });
  #running: Texts;
  /** As last read, whether or not they load. */
  #onDisk: Texts;

  constructor(venue: Venue, store: Store) {
    const { pack, contentFiles = new Map() } = venue;
    this.#venue = venue;
    this.folder = new LiveFolder(venue);
    this.history = new History(store, pack.id);
    this.#reader = new ContentReader(this.desk, pack.id);
    this.#owed = new OwedWithdrawals(store, pack.id);
    this.#running = ownTexts(contentFiles, pack.id);
    this.#onDisk = this.#running;
    this.#versions = new KeptVersions({ pack, marks: marksIn(this.#running) });
  }

  get current(): Pack {
    return this.#versions.current;
  }

  /** Every version that a visit may be using, the current one first. */
  get kept(): Pack[] {
    return this.#versions.all;
  }

  /** Facts that no visit may speak, whichever version it began with. */
  get withdrawn(): string[] {
    return [...new Set([...this.#versions.withdrawn, ...this.#owed.byFact.keys()])].sort();
  }

  /** Facts that a curator has vouched for, in the files that are running. */
  get approved(): readonly string[] {
    return this.#versions.approved;
  }

  find(version: string): Pack | undefined {
    return this.#versions.find(version);
  }

  /** Called when `current` or `withdrawn` has changed. */
  onChange(listener: () => void): () => void {
    return this.#changes.add(listener);
  }

  /** Starts to follow the files, unless the venue's pack came without any. */
  open(): void {
    if (!this.#venue.contentFiles) return;
    this.#inBackground(this.#recallRecent());
    this.#record(FOUND_ON_DISK);
    this.folder.watch(() => {
      this.#reader.forget();
      this.#inBackground(this.refresh());
    });
  }

  async close(): Promise<void> {
    this.desk.close();
    this.study.close();
    await this.#turns.onIdle();
    await this.folder.close();
  }

  read(texts: Texts): Promise<Reading> {
    return this.#reader.read(texts, this.folder.path);
  }

  /** Takes up any change to the files, and resolves with their texts. */
  async refresh(): Promise<Texts> {
    await this.#turns.add(async () => {
      if (await this.#followDisk()) await this.#payWithdrawals();
    });
    return this.#onDisk;
  }

  /** Writes and runs changes to the texts `from`. It throws, with nothing written, unless the result loads. */
  async publish(from: Texts, changes: Changes, occasion: Occasion): Promise<void> {
    await this.#turns.add(async () => {
      const texts = withChanges(from, changes);
      const reading = await this.read(texts);
      if (!reading.parcel) throw new InputError(reading.problems);
      if (changesBetween(from, await this.folder.read()).size > 0) throw new OvertakenError();
      await this.folder.write(changes);
      [this.#onDisk, this.problems] = [texts, []];
      this.#run(texts, reading, occasion);
      await this.#payWithdrawals();
    });
  }

  /** In force before this returns. It resolves with whether the files say so too. */
  async withdraw(factId: string, who: string): Promise<boolean> {
    this.#owed.add(factId, who, () => this.#changes.tell());
    await this.#turns.add(async () => {
      await this.#followDisk();
      await this.#payWithdrawals();
    });
    return !this.#owed.byFact.has(factId);
  }

  /** Resolves with whether anything is different. */
  async #followDisk(): Promise<boolean> {
    const before = this.problems.map(describeProblem).join('\n');
    let reading: Reading | undefined;
    try {
      this.#onDisk = await this.folder.read();
      if (changesBetween(this.#running, this.#onDisk).size > 0) reading = await this.read(this.#onDisk);
      this.problems = reading?.problems ?? [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems = error.problems;
    }
    if (reading?.parcel) this.#run(this.#onDisk, reading, FOUND_ON_DISK);
    const faults = this.problems.map(describeProblem).join('\n');
    if (faults && faults !== before)
      this.#venue.report(`The files have faults, so version ${this.current.version} runs on:\n${faults}`);
    return reading?.parcel !== undefined || faults !== before;
  }

  /** While the files are broken, a withdrawal is made in the running version and stays owed to them. */
  async #payWithdrawals(): Promise<void> {
    for (const [factId, who] of [...this.#owed.byFact]) {
      try {
        const changes = await this.desk.run('markWithdrawn', this.#running, [factId]);
        const texts = withChanges(this.#running, changes);
        const reading = await this.read(texts);
        if (!reading.parcel) throw new InputError(reading.problems);
        if (this.problems.length === 0) {
          if (changesBetween(this.#running, await this.folder.read()).size > 0) continue;
          await this.folder.write(changes);
          this.#onDisk = texts;
          this.#owed.remove(factId);
        }
        this.#run(texts, reading, { cause: 'withdrawal', who, note: factId });
      } catch (error) {
        this.#venue.report(
          `${factId} is withdrawn, but its file does not say so yet: ${(error as Error).message}`,
        );
      }
    }
  }

  #run(texts: Texts, { parcel, marks }: Reading, occasion: Occasion): void {
    if (!parcel) return;
    const [versionBefore, withdrawnBefore] = [this.current.version, this.withdrawn.join()];
    this.#running = texts;
    this.#versions.replace({ pack: this.find(parcel.version) ?? unwrap(parcel), marks });
    this.#record(occasion);
    if (parcel.version !== versionBefore)
      this.#venue.report(`Content: new visits get version ${parcel.version}.`);
    if (parcel.version !== versionBefore || this.withdrawn.join() !== withdrawnBefore) this.#changes.tell();
  }

  #record(occasion: Occasion): void {
    try {
      this.history.add(this.#running, this.current.version, this.folder.path, occasion);
    } catch (error) {
      this.#venue.report(
        `Version ${this.current.version} is missing from the history: ${(error as Error).message}`,
      );
    }
  }

  /** A visit outlives the server, and may come back with a version from before the restart. */
  async #recallRecent(): Promise<void> {
    const entries = this.history.entries();
    const endedAtMs = (index: number): number => entries[index - 1]?.atMs ?? Date.now();
    const recent = entries.filter(
      ({ version }, index) => Date.now() - endedAtMs(index) < KEPT_FOR_MS && version !== this.current.version,
    );
    for (const { id } of recent.slice(0, MOST_RECALLED)) {
      const { parcel, marks } = await this.read(this.history.textsOf(id) ?? new Map());
      if (parcel) this.#versions.keep({ pack: unwrap(parcel), marks });
    }
  }

  #inBackground(work: Promise<unknown>): void {
    work.catch((error: Error) => {
      if (!this.desk.isClosed) this.#venue.report(`The content could not be read: ${error.message}`);
    });
  }
}
