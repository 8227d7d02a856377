import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { CHECK_WORDS } from '../../src/headset/device-check/words.ts';
import { type App, openApp } from './harness/open-app.ts';

// The real library on software WebGPU. Its model has a configuration and no compiled library, which is not to be had.
const MODEL = 'Qwen3-0.6B-q4f32_1-MLC';
const SLOWLY = { timeout: 90_000 };
/** Put before the worker's script, so that the test can see its faults and reach its devices. */
const SPY = `{
  self.devices = [];
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    return self.devices[self.devices.push(await requestDevice.call(this, descriptor)) - 1];
  };
}`;
const WATCH_FAULTS = `
  window.faults = [];
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => data?.type === 'fault' && faults.push(data));
    }
  };
  if (sessionStorage.hasNoWebGpu) delete Navigator.prototype.gpu;`;

const modelsDir = await mkdtemp(join(tmpdir(), 'munan-webllm-'));
const asked: string[] = [];
let app: App;

const faults = () => app.page.evaluate<object[]>('faults');
const worker = () => app.page.workers().find((each) => each.url().includes('webllm'));

async function expectScriptToAnswer() {
  const from = app.notices().length;
  await app.until(({ attitude }) => attitude === 'listening');
  await app.page.getByTestId('say').fill('Did your son like tea and books');
  await app.page.keyboard.press('Enter');
  const answer = () =>
    app
      .notices()
      .slice(from)
      .filter((notice) => notice.type === 'line' && notice.answers);
  await app.until(({ attitude }) => attitude === 'listening' && answer().length > 0);
  expect(new Set(answer().map(({ line }) => line.tier))).toEqual(new Set(['script']));
  expect(app.notices().filter(({ type }) => type === 'fell-back')).toEqual([]);
}

async function expectStartPageToSayItFailed() {
  await app.page
    .getByText(CHECK_WORDS.ko.modelStates.failed)
    .or(app.page.getByText(CHECK_WORDS.en.modelStates.failed))
    .waitFor();
}

beforeAll(async () => {
  await mkdir(join(modelsDir, MODEL));
  await writeFile(join(modelsDir, MODEL, 'mlc-chat-config.json'), '{}');
  app = await openApp({
    device: 'desktop',
    language: 'en',
    activities: [],
    size: [480, 360],
    switches: ['--enable-unsafe-webgpu'],
    venue: { modelsDir },
  });
  const context = app.page.context();
  context.on('request', (request) => asked.push(request.url()));
  await context.route(/webllm\.worker/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: SPY + (await response.text()) });
  });
  await app.page.addInitScript(WATCH_FAULTS);
  await app.page.evaluate(
    (model) => localStorage.setItem('munan-webllm', JSON.stringify({ format: 1, choice: { model } })),
    MODEL,
  );
});
afterAll(async () => {
  await app.close();
  await rm(modelsDir, { recursive: true });
});

test('with no WebGPU, the library is never fetched and the script answers', async () => {
  await app.page.evaluate(`sessionStorage.hasNoWebGpu = 'yes'`);
  await app.reload();
  await app.page.evaluate('sessionStorage.clear()');
  await expectStartPageToSayItFailed();
  await app.enter();
  await app.arrive();
  await expectScriptToAnswer();
  expect(asked.filter((url) => url.includes('webllm'))).toEqual([]);
});

test("the real library opens the GPU and asks the venue's mirror; a failed download and then a lost device leave the script", async () => {
  await app.reload();
  await expectStartPageToSayItFailed();
  expect(await faults()).toEqual([expect.objectContaining({ fault: 'download' })]);
  expect(asked.flatMap((url) => url.split(`/models/webllm/${MODEL}/resolve/main/`)[1] ?? [])).toEqual([
    'mlc-chat-config.json',
    'library.wasm',
  ]);

  // This time the download hangs, and the device is lost meanwhile.
  let isHanging = false;
  await app.page.context().route(/library\.wasm/, () => {
    isHanging = true;
  });
  await app.reload();
  await vi.waitFor(() => expect(isHanging).toBe(true), SLOWLY);
  await worker()?.evaluate('setTimeout(() => devices[0].destroy())');
  await expectStartPageToSayItFailed();
  expect(await faults()).toEqual([expect.objectContaining({ fault: 'device-lost' })]);
  await app.enter();
  await app.arrive();
  await expectScriptToAnswer();
  await vi.waitFor(() => expect(worker()).toBeUndefined(), SLOWLY);
});
