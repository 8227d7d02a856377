import { Declined } from '../../../engine/narrate/declined.ts';
import type { Memoir } from '../../../protocol/keepsake-page.ts';
import type { Services } from '../../services.ts';
import { chapterPrompt, readChapter } from './chapter-prompt.ts';
import type { Chapters, Draft } from './chapters.ts';
import type { Stories, Story } from './stories.ts';
import { PLAIN_TITLES } from './words.ts';

const STORIES_A_CHAPTER = { least: 2, most: 8 };
const WRITING_MS = 120_000;
/** The wait doubles up to the longest. All the tries outlast a day, and so the daily cap. */
const RETRY = { firstMs: 60_000, longestMs: 3_600_000, mostFailures: 30 };

interface Job {
  keepsakeId: number;
  dueAtMs: number;
  failures: number;
}

const JOBS = 'SELECT keepsake_id AS keepsakeId, due_at_ms AS dueAtMs, failures FROM chapter_jobs';

/** Drafts chapters in the background, one at a time. What it owes is in the store, and outlives the server. */
export class Scribe {
  readonly #services: Pick<Services, 'store' | 'ladder' | 'venue'>;
  readonly #stories: Stories;
  readonly #chapters: Chapters;
  readonly #closing = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #working: Promise<void> | undefined;
  /** A restart often follows a repair, so what had failed before it is tried at once. */
  #failedBefore: number[];

  constructor(services: Pick<Services, 'store' | 'ladder' | 'venue'>, stories: Stories, chapters: Chapters) {
    this.#services = services;
    this.#stories = stories;
    this.#chapters = chapters;
    this.#failedBefore = services.store.prepare<[], number>(`${JOBS} WHERE failures > 0`).pluck().all();
    this.#wakeIn(0);
  }

  get hasModel(): boolean {
    return !['unset', 'script-only'].includes(this.#services.ladder.status.claude);
  }

  /** Owes the visitor a chapter if they have told enough for one. */
  commission(keepsakeId: number, delayMs = 0): void {
    if (this.#stories.unusedOf(keepsakeId).length < STORIES_A_CHAPTER.least) return;
    this.#services.store
      .prepare(
        `INSERT INTO chapter_jobs (keepsake_id, due_at_ms) VALUES (?, ?)
         ON CONFLICT DO UPDATE SET due_at_ms = excluded.due_at_ms`,
      )
      .run(keepsakeId, Date.now() + delayMs);
    this.#wakeIn(0);
  }

  progressOf(keepsakeId: number): Memoir['progress'] {
    const job = this.#jobOf(keepsakeId);
    if (!job) return 'gathering';
    return job.failures > 0 ? 'delayed' : 'writing';
  }

  async close(): Promise<void> {
    this.#closing.abort();
    clearTimeout(this.#timer);
    await this.#working;
  }

  #jobOf(keepsakeId: number): Job | undefined {
    return this.#services.store.prepare<[number], Job>(`${JOBS} WHERE keepsake_id = ?`).get(keepsakeId);
  }

  #wakeIn(delayMs: number): void {
    if (this.#working || this.#closing.signal.aborted) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#working = this.#takeTurn()
        .catch((error: Error) => {
          this.#services.venue.report(`A memoir's chapter could not be stored: ${error.message}`);
          return RETRY.firstMs;
        })
        .then((waitMs) => {
          this.#working = undefined;
          this.#wakeIn(Math.min(waitMs, RETRY.firstMs));
        });
    }, delayMs).unref();
  }

  /** Does the job that is most overdue, if one is. Resolves with how long it is until the next. */
  async #takeTurn(): Promise<number> {
    const owed = this.#jobOf(this.#failedBefore.pop() ?? 0);
    const job = owed ?? this.#services.store.prepare<[], Job>(`${JOBS} ORDER BY due_at_ms LIMIT 1`).get();
    if (!job) return Number.POSITIVE_INFINITY;
    if (!owed && job.dueAtMs > Date.now()) return job.dueAtMs - Date.now();

    const stories = this.#stories.unusedOf(job.keepsakeId).slice(0, STORIES_A_CHAPTER.most);
    const draft = await this.#draft(job, stories).catch((error: Error) => this.#putOff(job, error));
    if (draft) this.#deliver(job.keepsakeId, draft, stories);
    return 0;
  }

  async #draft({ failures }: Job, stories: Story[]): Promise<Draft> {
    const language = stories.at(-1)?.language ?? 'en';
    const arranged: Draft = {
      language,
      title: PLAIN_TITLES[language] ?? PLAIN_TITLES.en,
      text: stories.map(({ text }) => text).join('\n\n'),
      isByModel: false,
    };
    if (!this.hasModel || !stories.every(({ maySend }) => maySend) || failures >= RETRY.mostFailures)
      return arranged;

    try {
      const signal = AbortSignal.any([this.#closing.signal, AbortSignal.timeout(WRITING_MS)]);
      const reply = await this.#services.ladder.write(chapterPrompt(stories, language), signal);
      return { ...readChapter(reply, stories), language, isByModel: true };
    } catch (error) {
      if (error instanceof Declined) return arranged;
      throw error;
    }
  }

  #putOff({ keepsakeId, failures }: Job, error: Error): undefined {
    if (this.#closing.signal.aborted) return;
    const { store, venue } = this.#services;
    const waitMs = Math.min(RETRY.longestMs, RETRY.firstMs * 2 ** failures);
    store
      .prepare('UPDATE chapter_jobs SET due_at_ms = ?, failures = failures + 1 WHERE keepsake_id = ?')
      .run(Date.now() + waitMs, keepsakeId);
    if (failures === 0) venue.report(`A memoir's chapter will be tried again later: ${error.message}`);
  }

  #deliver(keepsakeId: number, draft: Draft, stories: Story[]): void {
    const { store } = this.#services;
    store.transaction(() => {
      // The visitor may have deleted everything while it was being written.
      if (store.prepare('DELETE FROM chapter_jobs WHERE keepsake_id = ?').run(keepsakeId).changes === 0)
        return;
      this.#chapters.add(keepsakeId, draft, stories);
      this.commission(keepsakeId);
    })();
  }
}
