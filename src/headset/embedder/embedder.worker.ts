import { createEmbedder } from '../../models/embedder/create-embedder.ts';
import { EMBEDDER_FILES } from '../../models/embedder/embedder-files.ts';
import { cosines, unpackVectors } from '../../models/embedder/packed-vectors.ts';
import { fetchHeld } from '../offline/fetch-held.ts';
import type { FromWorker, ToWorker } from './worker-messages.ts';

const BEING_MADE = 503;
const ASK_AGAIN_MS = 5000;

let model: ReturnType<typeof createEmbedder> | undefined;
let wantedVersion = '';
let compare: ((text: string) => Promise<Float32Array>) | undefined;

self.onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  try {
    if (data.type === 'open') {
      wantedVersion = data.packVersion;
      await open(data.packVersion);
    } else if (compare) {
      send({ type: 'compared', id: data.id, cosines: await compare(data.text) });
    }
  } catch {
    send({
      type: 'status',
      status: 'absent',
      packVersion: data.type === 'open' ? data.packVersion : wantedVersion,
    });
  }
};

async function open(packVersion: string): Promise<void> {
  // The vectors come first: they are small, and a server without them has no model to offer.
  const examples = unpackVectors(await fetchBytes(`vectors/${packVersion}`));
  model ??= loadModel();
  const embed = await model;
  if (packVersion !== wantedVersion) return;
  compare = async (text) => cosines(await embed(text), examples);
  // The first run is much the slowest, and no visitor should wait for it.
  await compare('');
  send({ type: 'status', status: 'ready', packVersion });
}

async function loadModel(): ReturnType<typeof createEmbedder> {
  const [graph, tokenizer] = await Promise.all([
    fetchBytes(EMBEDDER_FILES.graph),
    fetchBytes(EMBEDDER_FILES.tokenizer),
  ]);
  return createEmbedder(graph, new TextDecoder().decode(tokenizer));
}

async function fetchBytes(path: string): Promise<Uint8Array> {
  for (;;) {
    const response = await fetchHeld(`/models/embedder/${path}`);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    if (response.status !== BEING_MADE) throw new Error(`${response.url} answered ${response.status}.`);
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
}

function send(message: FromWorker): void {
  self.postMessage(message);
}
