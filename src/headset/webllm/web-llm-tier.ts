import type { Pack } from '../../content/pack.ts';
import type { Prompt } from '../../engine/narrate/language-model.ts';
import type { Narrator } from '../../engine/narrate/narrator.ts';
import { pickingNarrator } from '../../engine/narrate/pick/picking-narrator.ts';
import { checkGpu } from './check-gpu.ts';
import { readWebLlmChoice, storeWebLlmChoice, type WebLlmChoice } from './choice.ts';
import { FrameWatch } from './frame-watch.ts';
import { WebLlm } from './web-llm.ts';

/** A headset that sleeps may lose its device once, through no fault of the model's. */
const MOST_LOSSES_IN_A_ROW = 2;

export type WebLlmStatus =
  { state: 'off' | 'ready' } | { state: 'loading'; share: number } | { state: 'failed'; cause: string };

/** WebLLM's place in one headset's ladder: when it loads, and when it is given up. */
export class WebLlmTier {
  status: WebLlmStatus = { state: 'off' };
  readonly #start: () => WebLlm;
  readonly #frames = new FrameWatch();
  #model: WebLlm | undefined;
  #isVisiting = false;
  #losses = 0;

  constructor(start = (): WebLlm => new WebLlm()) {
    this.#start = start;
  }

  /** Call it whenever no visit is under way. Loads the model that the device check chose, and never rejects. */
  async betweenVisits(): Promise<void> {
    this.#isVisiting = false;
    const { model: id, givenUp } = readWebLlmChoice();
    if (!id || givenUp) return this.#drop(givenUp ? { state: 'failed', cause: givenUp } : { state: 'off' });
    const gpu = await checkGpu();
    if (this.#model || this.#isVisiting) return;
    if (!gpu.ok) return this.#drop({ state: 'failed', cause: gpu.fault });

    const model = this.#start();
    this.#model = model;
    this.status = { state: 'loading', share: 0 };
    void model.ended.then((error) => {
      if (!error) return;
      this.#drop({ state: 'failed', cause: error.fault });
      const isLost = error.fault === 'device-lost' || (error.fault === 'stalled' && this.#isVisiting);
      if (isLost && ++this.#losses >= MOST_LOSSES_IN_A_ROW) this.#giveUp('device-lost');
    });
    await model
      .load(id, (share) => {
        this.status = { state: 'loading', share };
      })
      .catch(() => {});
    if (model.isReady) this.status = { state: 'ready' };
  }

  /** A load that is under way is dropped, since it would cost the visitor frames. Its downloads are kept. */
  visitBegins(): void {
    this.#isVisiting = true;
    if (this.#model && !this.#model.isReady) this.#drop({ state: 'off' });
  }

  frame(deltaS: number): void {
    if (this.#model && this.#frames.add(deltaS, this.#model.isBusy)) this.#giveUp('frames');
  }

  narrator(pack: Pack, isAllowed: () => boolean): Narrator {
    const narrator = pickingNarrator(pack, 'webllm', (prompt, signal) =>
      this.#reply(prompt, signal, isAllowed),
    );
    return { ...narrator, isUp: () => !!this.#model?.isReady && isAllowed() };
  }

  async *#reply(prompt: Prompt, signal: AbortSignal, isAllowed: () => boolean): AsyncGenerator<string> {
    for await (const text of this.#model?.reply(prompt, signal) ?? []) {
      this.#losses = 0;
      if (isAllowed()) yield text;
    }
  }

  #giveUp(givenUp: NonNullable<WebLlmChoice['givenUp']>): void {
    this.#drop({ state: 'failed', cause: givenUp });
    storeWebLlmChoice({ ...readWebLlmChoice(), givenUp });
  }

  #drop(status: WebLlmStatus): void {
    this.#model?.close();
    this.#model = undefined;
    this.status = status;
  }
}

/** A page has one GPU, and so one of these. */
export const webLlmTier = new WebLlmTier();
