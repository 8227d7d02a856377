import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { prebuiltAppConfig } from '@mlc-ai/web-llm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { mirroredModels, mirrorWebLlm } from '../../../src/models/webllm/mirror-webllm.ts';
import { buildsOf, WEBLLM_FAMILIES } from '../../../src/models/webllm/webllm-builds.ts';
import { startModelHub } from '../../fakes/model-hub.ts';
import { startTestServer } from '../../server/start-test-server.ts';

const EMPTY_WASM = Buffer.from('\0asm\x01\0\0\0', 'latin1');
const SHARD = Buffer.alloc(20_000, 7);

async function openHub({ library = EMPTY_WASM, dataPath = 'params_shard_0.bin' } = {}) {
  const [real] = buildsOf('Qwen3-0.6B');
  const at = `/${real.repo}/resolve/main`;
  const hub = await startModelHub({
    [`${at}/mlc-chat-config.json`]: Buffer.from('{}'),
    [`${at}/tokenizer.json`]: Buffer.from('{}'),
    [`${at}/tensor-cache.json`]: Buffer.from(
      JSON.stringify({ records: [{ dataPath, nbytes: SHARD.length }] }),
    ),
    [`${at}/params_shard_0.bin`]: SHARD,
    '/library.wasm': library,
  });
  const modelsDir = await mkdtemp(join(tmpdir(), 'munan-mirror-'));
  vi.stubEnv('HF_ENDPOINT', hub.url);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    hub.close();
    await rm(modelsDir, { recursive: true });
  });
  return { hub, modelsDir, build: { ...real, libraryUrl: `${hub.url}/library.wasm` } };
}

it('names the weights and libraries that the installed WebLLM does', () => {
  for (const { id, repo, libraryUrl } of WEBLLM_FAMILIES.flatMap(buildsOf)) {
    expect(prebuiltAppConfig.model_list.find(({ model_id }) => model_id === id)).toMatchObject({
      model: `https://huggingface.co/${repo}`,
      model_lib: libraryUrl,
    });
  }
});

it('mirrors a model once, and a running server then offers and serves it', async () => {
  const { hub, modelsDir, build } = await openHub();
  const server = await startTestServer({ modelsDir });
  onTestFinished(() => server.close());
  const get = (path: string) => fetch(`${server.origin}/models/webllm/${path}`);
  expect(await (await get('index.json')).json()).toEqual([]);

  await mirrorWebLlm(build, modelsDir);
  await mirrorWebLlm(build, modelsDir);
  expect(hub.downloads).toHaveLength(5);
  expect(await (await get('index.json')).json()).toEqual([
    { id: build.id, needsF16: true, bytes: SHARD.length },
  ]);
  const folder = `${build.id}/resolve/main`;
  expect(SHARD.equals(Buffer.from(await (await get(`${folder}/params_shard_0.bin`)).arrayBuffer()))).toBe(
    true,
  );
  expect((await get(`${folder}/library.wasm`)).status).toBe(200);
  expect((await get(`${folder}/a%2F..%2Ftokenizer.json`)).status).toBe(404);
});

it.each([
  ['is not a WebAssembly library', { library: Buffer.from('<html>Sign in to the Wi-Fi</html>') }],
  ["does not list a model's weights", { dataPath: '../elsewhere.bin' }],
])('fetches no weights and offers nothing when a file %s', async (cause, fault) => {
  const { hub, modelsDir, build } = await openHub(fault);
  await expect(mirrorWebLlm(build, modelsDir)).rejects.toThrow(cause);
  expect(hub.downloads.map(({ path }) => path).join()).not.toContain('.bin');
  expect(await mirroredModels(modelsDir)).toEqual([]);
});
