import type { Prompt } from '../../engine/narrate/language-model.ts';
import type { Clock } from '../../engine/visit/clock.ts';
import { systemClock } from '../../models/system-clock.ts';
import type { FromWorker, ToWorker, WebLlmFault } from './worker-messages.ts';

/** How long the worker may be silent: over one shard of a download, and over one reply. */
const SILENCE_MS = { loading: 180_000, answering: 30_000 } as const;

export class WebLlmError extends Error {
  readonly fault: WebLlmFault;

  constructor(fault: WebLlmFault, cause: string) {
    super(cause);
    this.fault = fault;
  }
}

export type WorkerPort = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

function startWorker(): WorkerPort {
  return new Worker(new URL('./webllm.worker.ts', import.meta.url), { type: 'module' });
}

/** One model in one worker. Any fault ends the worker, which is the only sure way to free the GPU. */
export class WebLlm {
  /** Resolves once it has ended: with the fault, unless it was closed. */
  readonly ended: Promise<WebLlmError | undefined>;
  readonly #worker: WorkerPort;
  readonly #clock: Clock;
  /** What the worker has yet to answer, interrupted calls included. */
  readonly #waiting = new Map<number | 'load', (text: string) => void>();
  #end: (error?: WebLlmError) => void = () => {};
  #onProgress: (share: number) => void = () => {};
  #disarm: (() => void) | undefined;
  #callCount = 0;
  #state: 'unloaded' | 'ready' | 'ended' = 'unloaded';

  constructor(worker = startWorker(), clock = systemClock) {
    this.#worker = worker;
    this.#clock = clock;
    this.ended = new Promise((resolve) => {
      this.#end = resolve;
    });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => this.#receive(data);
    // A script that could not be fetched gives no message.
    worker.onerror = ({ message }): void =>
      this.#stop(
        new WebLlmError(message ? 'failed' : 'download', message ?? 'its worker could not be fetched'),
      );
  }

  get isReady(): boolean {
    return this.#state === 'ready';
  }

  get isBusy(): boolean {
    return this.#waiting.size > 0;
  }

  /** What was downloaded before is read from WebLLM's own cache. */
  async load(model: string, onProgress: (share: number) => void): Promise<void> {
    this.#onProgress = onProgress;
    await this.#request('load', { type: 'load', model });
  }

  /** As a `LanguageModel`. Its one piece is the whole reply. */
  async *reply(prompt: Prompt, signal: AbortSignal): AsyncGenerator<string> {
    signal.throwIfAborted();
    const call = this.#callCount++;
    const interrupt = (): void => this.#worker.postMessage({ type: 'interrupt' } satisfies ToWorker);
    signal.addEventListener('abort', interrupt);
    const text = await this.#request(call, { type: 'ask', call, prompt }).finally(() =>
      signal.removeEventListener('abort', interrupt),
    );
    signal.throwIfAborted();
    yield text;
  }

  close(): void {
    this.#stop();
  }

  async #request(key: number | 'load', message: ToWorker): Promise<string> {
    const failed = this.ended.then((error) =>
      Promise.reject(error ?? new WebLlmError('failed', 'it was closed')),
    );
    if (this.#state === 'ended') return failed;
    const answered = new Promise<string>((resolve) => this.#waiting.set(key, resolve));
    if (this.#waiting.size === 1) this.#watch();
    this.#worker.postMessage(message);
    return Promise.race([answered, failed]);
  }

  #receive(message: FromWorker): void {
    if (this.#state === 'ended') return;
    switch (message.type) {
      case 'progress':
        this.#onProgress(message.share);
        break;
      case 'loaded':
        this.#state = 'ready';
        this.#answer('load', '');
        break;
      case 'reply':
        this.#answer(message.call, message.text);
        break;
      case 'fault':
        this.#stop(new WebLlmError(message.fault, message.cause));
        break;
      default:
        message satisfies never;
    }
    this.#watch();
  }

  #answer(key: number | 'load', text: string): void {
    this.#waiting.get(key)?.(text);
    this.#waiting.delete(key);
  }

  #watch(): void {
    this.#disarm?.();
    if (!this.isBusy) return;
    const delayMs = this.isReady ? SILENCE_MS.answering : SILENCE_MS.loading;
    this.#disarm = this.#clock.after(delayMs, () =>
      this.#stop(new WebLlmError('stalled', `it was silent for ${delayMs / 1000} s`)),
    );
  }

  #stop(error?: WebLlmError): void {
    this.#state = 'ended';
    this.#waiting.clear();
    this.#disarm?.();
    this.#worker.terminate();
    this.#end(error);
  }
}
