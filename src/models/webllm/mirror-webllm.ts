import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { readMessage } from '../../protocol/messages.ts';
import { type MirroredModel, WEBLLM_LIBRARY } from '../../protocol/webllm-mirror.ts';
import { fetchModel, type OnModelProgress } from '../downloads/fetch-model.ts';
import { askHub } from '../downloads/hub.ts';
import { ModelError } from '../downloads/model-error.ts';
import type { ModelManifest } from '../downloads/model-manifest.ts';
import { buildsOf, WEBLLM_FAMILIES, type WebLlmBuild } from './webllm-builds.ts';

const TENSOR_INDEX = 'tensor-cache.json';
const SMALL_FILES = ['mlc-chat-config.json', 'tokenizer.json', TENSOR_INDEX];
const LIBRARY_WITHIN_MS = 300_000;

// A shard's name becomes a path here, so it may not lead out of the folder.
const tensorIndexSchema = z.object({
  records: z.array(z.object({ dataPath: z.string().regex(/^\w[\w.-]*$/), nbytes: z.number() })),
});
type Shard = z.infer<typeof tensorIndexSchema>['records'][number];

async function shardsIn(folder: string): Promise<Shard[] | undefined> {
  const text = await readFile(join(folder, TENSOR_INDEX), 'utf8').catch(() => '');
  return readMessage(tensorIndexSchema, text)?.records;
}

function manifestOf({ id, repo }: WebLlmBuild, shards: Shard[]): ModelManifest {
  const paths = [...SMALL_FILES, ...shards.map(({ dataPath }) => dataPath)];
  return { name: id, repo, revision: 'main', licence: 'Apache-2.0', files: paths.map((path) => ({ path })) };
}

/** It comes with no checksum, so it is checked by being compiled. */
async function fetchLibrary(url: string, path: string): Promise<void> {
  const bytes = await askHub(url, { signal: AbortSignal.timeout(LIBRARY_WITHIN_MS) })
    .then((response) => response.arrayBuffer())
    .catch((error: Error) => {
      throw new ModelError('unreachable', `${error.message} Try again, or save ${url} as ${path}.`);
    });
  if (!WebAssembly.validate(bytes)) throw new ModelError('corrupt', `${url} is not a WebAssembly library.`);
  await writeFile(`${path}.part`, new Uint8Array(bytes));
  await rename(`${path}.part`, path);
}

/** The library comes before the weights, which are a thousand times its size and useless without it. */
export async function mirrorWebLlm(
  build: WebLlmBuild,
  modelsDir: string,
  onProgress?: OnModelProgress,
): Promise<void> {
  const folder = await fetchModel(manifestOf(build, []), modelsDir, onProgress);
  const shards = await shardsIn(folder);
  if (!shards)
    throw new ModelError('corrupt', `${join(folder, TENSOR_INDEX)} does not list a model's weights.`);
  const library = join(folder, WEBLLM_LIBRARY);
  if (!existsSync(library)) await fetchLibrary(build.libraryUrl, library);
  await fetchModel(manifestOf(build, shards), modelsDir, onProgress);
}

/** Those whose every file is in the folder, the best first. */
export async function mirroredModels(modelsDir: string): Promise<MirroredModel[]> {
  const whole: MirroredModel[] = [];
  for (const { id, needsF16 } of WEBLLM_FAMILIES.flatMap(buildsOf)) {
    const folder = join(modelsDir, id);
    const shards = await shardsIn(folder);
    const paths = [...SMALL_FILES, WEBLLM_LIBRARY, ...(shards ?? []).map(({ dataPath }) => dataPath)];
    if (shards && paths.every((path) => existsSync(join(folder, path))))
      whole.push({ id, needsF16, bytes: shards.reduce((sum, { nbytes }) => sum + nbytes, 0) });
  }
  return whole;
}
