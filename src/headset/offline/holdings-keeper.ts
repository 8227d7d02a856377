import type { Pack } from '../../content/pack.ts';
import { Listeners } from '../../engine/visit/listeners.ts';
import { fillHoldings } from './fill-holdings.ts';

/** After a failure, or while the server is still voicing her lines. */
const TRY_AGAIN_MS = 30_000;

/** Keeps the headset's caches filled in the background, and stands still while anything matters more. */
export class HoldingsKeeper {
  readonly #rounds = new Listeners<Pack>();
  #wanted: Pack | undefined;
  #isFilling = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #turn = Promise.resolve();

  /** Called after each round of filling, however it ended. */
  onRound(listener: (pack: Pack) => void): () => void {
    return this.#rounds.add(listener);
  }

  /** A round that is under way for another pack gives way to this one. */
  fill(pack: Pack): void {
    this.#wanted = pack;
    // A page that is not secure has no caches.
    if (!this.#isFilling && globalThis.caches) void this.#round(pack);
  }

  /** No further file is fetched or replaced until the returned call is made. */
  pause(): () => void {
    let resume = (): void => {};
    const resumed = new Promise<void>((resolve) => {
      resume = resolve;
    });
    this.#turn = this.#turn.then(() => resumed);
    return resume;
  }

  async #round(pack: Pack): Promise<void> {
    clearTimeout(this.#timer);
    this.#isFilling = true;
    const turn = async (): Promise<void> => {
      await this.#turn;
      if (pack !== this.#wanted) throw new Error('The content has changed.');
    };
    const isWhole = await fillHoldings(pack, turn).catch(() => false);
    this.#isFilling = false;
    this.#rounds.tell(pack);
    if (this.#wanted && pack !== this.#wanted) this.fill(this.#wanted);
    else if (!isWhole) this.#timer = setTimeout(() => this.fill(pack), TRY_AGAIN_MS);
  }
}
