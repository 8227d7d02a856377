import type { Pack } from '../../content/pack.ts';
import type { Meaning } from '../../engine/understand/meaning.ts';
import type { FromWorker, MeaningStatus, ToWorker } from './worker-messages.ts';

export interface HeadsetMeaning extends Meaning {
  /** Compares with another pack's examples from now on. The model stays loaded. */
  turnTo(pack: Pick<Pack, 'version'>): void;
  close(): void;
}

/** Past this, a turn goes on by its words alone. */
const PATIENCE_MS = 600;

/** Starts the model in a worker and returns at once. Until it is ready, she matches by words alone. */
export function openHeadsetMeaning(
  pack: Pick<Pack, 'version'>,
  onStatus: (status: MeaningStatus) => void = () => {},
): HeadsetMeaning {
  let worker: Worker | undefined;
  const send = (message: ToWorker): void => worker?.postMessage(message);
  const waiting = new Map<number, (cosines?: Float32Array) => void>();
  let packVersion = '';
  let isReady = false;
  let nextId = 0;

  function settle(id: number, cosines?: Float32Array): void {
    waiting.get(id)?.(cosines);
    waiting.delete(id);
  }

  function close(): void {
    isReady = false;
    worker?.terminate();
    worker = undefined;
    for (const id of waiting.keys()) settle(id);
  }

  function report(status: MeaningStatus): void {
    isReady = status === 'ready';
    if (status === 'absent') close();
    onStatus(status);
  }

  function receive({ data }: MessageEvent<FromWorker>): void {
    if (data.type === 'compared') settle(data.id, data.cosines);
    else if (data.packVersion === packVersion) report(data.status);
  }

  function turnTo({ version }: Pick<Pack, 'version'>): void {
    packVersion = version;
    worker ??= new Worker(new URL('./embedder.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => report('absent');
    worker.onmessage = receive;
    send({ type: 'open', packVersion });
    report('loading');
  }

  turnTo(pack);
  return {
    turnTo,
    close,
    async compare(text): Promise<Float32Array | undefined> {
      if (!isReady) return undefined;
      const id = nextId++;
      send({ type: 'compare', id, text });
      setTimeout(settle, PATIENCE_MS, id);
      return new Promise((resolve) => waiting.set(id, resolve));
    },
  };
}
