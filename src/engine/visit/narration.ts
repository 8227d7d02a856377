import type { Narrated } from '../narrate/narrated.ts';

/** A brief being worded. It runs ahead of her voice, and can begin before the turn is sure. */
export class Narration {
  readonly #items: Narrated[] = [];
  readonly #controller = new AbortController();
  #wake: (() => void) | undefined;
  #isDone = false;
  /** Resolves once every line is known. */
  readonly done: Promise<void>;

  constructor(
    source: (signal: AbortSignal) => AsyncIterable<Narrated> | Iterable<Narrated>,
    onItem: (item: Narrated, signal: AbortSignal) => void,
  ) {
    this.done = this.#gather(source(this.#controller.signal), onItem);
  }

  /** Resolves with the next item, or with undefined after the last. It has one reader. */
  async next(): Promise<Narrated | undefined> {
    while (this.#items.length === 0 && !this.#isDone) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return this.#items.shift();
  }

  /** Whatever has not been read yet is dropped. */
  cancel(): void {
    this.#items.length = 0;
    this.#controller.abort();
  }

  async #gather(
    source: AsyncIterable<Narrated> | Iterable<Narrated>,
    onItem: (item: Narrated, signal: AbortSignal) => void,
  ): Promise<void> {
    try {
      for await (const item of source) {
        if (this.#controller.signal.aborted) break;
        this.#items.push(item);
        onItem(item, this.#controller.signal);
        this.#wake?.();
      }
    } finally {
      this.#isDone = true;
      this.#wake?.();
    }
  }
}
