import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { build } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { embeddedText } from '../../../src/engine/understand/meaning.ts';
import { fetchModel } from '../../../src/models/downloads/fetch-model.ts';
import { defaultModelsDir } from '../../../src/models/downloads/models-dir.ts';
import { EMBEDDER } from '../../../src/models/embedder/embedder-manifest.ts';
import { exampleVectors } from '../../../src/models/embedder/example-vectors.ts';
import { openMeaning } from '../../../src/models/embedder/open-meaning.ts';
import { embedderRoutes } from '../../../src/server/embedder-routes.ts';
import { unwrap } from '../../../src/server/workshop/parcel.ts';
import { launchChromium } from '../../chromium.ts';
import { FETCH_TIMEOUT_MS } from '../../models/speech/tested-engines.ts';

const modelsDir = defaultModelsDir();
const examples = { en: ['is it cold in winter', 'who was your husband'] };
const pack = { version: 'small', facts: [], activities: [], intents: [{ examples }] };
const next = { ...pack, version: 'next', intents: [{ examples: { en: ['do you like tea'] } }] };
const content = {
  current: pack,
  find: (version: string) => [pack, next].find((each) => each.version === version),
  onChange() {},
  study: { run: (_, parcel) => exampleVectors(unwrap(parcel), modelsDir) },
};

async function serveClient(): Promise<string> {
  const outDir = mkdtempSync(join(tmpdir(), 'munan-worker-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const rolldownOptions = {
    input: 'src/headset/embedder/open-headset-meaning.ts',
    preserveEntrySignatures: 'strict',
    output: { entryFileNames: 'client.js' },
  };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    worker: { format: 'es' },
    build: { outDir, rolldownOptions },
  });
  const app = new Hono()
    .route(
      '/models/embedder',
      embedderRoutes({ content, venue: { modelsDir, modelsFetched: Promise.resolve() } }),
    )
    .get('/', (context) => context.html(''))
    .use(serveStatic({ root: outDir }));
  return new Promise((resolve) => {
    const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
      resolve(`http://127.0.0.1:${port}/`),
    );
    onTestFinished(() => void server.close());
  });
}

beforeAll(() => fetchModel(EMBEDDER, modelsDir), FETCH_TIMEOUT_MS);

test('the worker compares as Node does, turns to a new pack, and is absent for a pack that the server lacks', {
  timeout: 180_000,
}, async () => {
  const text = embeddedText('겨울에 안 추워요');
  const inNode = await (await openMeaning(pack, modelsDir)).compare(text);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(await serveClient());

  // Given as text, since the test runner would rewrite the import.
  const compare = (first: string, version = first) =>
    page.evaluate(`import('/client.js').then(async ({ openHeadsetMeaning }) => {
        const { promise, resolve } = Promise.withResolvers();
        const meaning = openHeadsetMeaning({ version: '${first}' }, (status) => status !== 'loading' && resolve(status));
        if ('${first}' !== '${version}') meaning.turnTo({ version: '${version}' });
        const early = await meaning.compare('');
        const status = await promise;
        let cosines;
        for (let tries = 0; tries < 10 && !cosines; tries++) cosines = await meaning.compare('${text}');
        return { early, status, cosines: cosines && [...cosines] };
      })`);
  const cosines = [...inNode].map((cosine) => expect.closeTo(cosine, 2));
  expect(await compare('next', 'small')).toEqual({ early: undefined, status: 'ready', cosines });
  expect(await compare('other')).toEqual({ early: undefined, status: 'absent', cosines: undefined });
});
