import PQueue from 'p-queue';
import type { Rehearsal } from './rehearsal.ts';

/** Few enough for any account's rate limit. */
const CALLS_AT_ONCE = 4;

export type OnDone = (done: number, total: number) => void;

/** Runs a job for each item, and keeps their order. Jobs overlap only where they wait on a language model. */
export function eachOf<Item, Result>(
  { narrators }: Pick<Rehearsal, 'narrators'>,
  items: Item[],
  job: (item: Item) => Promise<Result>,
  onDone: OnDone,
): Promise<Result[]> {
  const queue = new PQueue({ concurrency: narrators.length > 0 ? CALLS_AT_ONCE : 1 });
  let done = 0;
  if (items.length > 0) onDone(done, items.length);
  return Promise.all(
    items.map((item) =>
      queue.add(() => job(item), { throwOnTimeout: true }).finally(() => onDone(++done, items.length)),
    ),
  );
}
