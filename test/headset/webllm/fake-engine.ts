import { type Engine, serveEngine } from '../../../src/headset/webllm/serve-engine.ts';
import type { WorkerPort } from '../../../src/headset/webllm/web-llm.ts';
import type { FromWorker } from '../../../src/headset/webllm/worker-messages.ts';

/**
 * The worker's own code around an engine that, as WebLLM's does, takes one request at a time and heeds an
 * interruption only of the one under way. Each load and reply waits for the test.
 */
export function fakeWorker() {
  let lock: Promise<unknown> = Promise.resolve();
  const fake = {
    isTerminated: false,
    progress: (_: { progress: number }) => {},
    load: undefined as { resolve(): void; reject(error: Error): void } | undefined,
    finishReply: undefined as ((text: string) => void) | undefined,
    post: (data: FromWorker) => port.onmessage?.call(undefined, { data }),
  };
  const engine = {
    setAppConfig() {},
    setInitProgressCallback: (callback) => Object.assign(fake, { progress: callback }),
    getGPUVendor: async () => 'fake',
    reload: () => new Promise<void>((resolve, reject) => Object.assign(fake, { load: { resolve, reject } })),
    chatCompletion() {
      const reply = lock.then(() => new Promise((finishReply) => Object.assign(fake, { finishReply })));
      lock = reply.then(() => Object.assign(fake, { finishReply: undefined }));
      return reply.then((content) => ({ choices: [{ message: { content } }] }));
    },
    interruptGenerate: async () => fake.finishReply?.('half a rep'),
  } as Engine;
  const port: WorkerPort = {
    onmessage: null,
    onerror: null,
    postMessage: serveEngine(engine, 'https://venue', fake.post),
    terminate: () => Object.assign(fake, { isTerminated: true }),
  };
  return Object.assign(fake, { port });
}
