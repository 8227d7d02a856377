import { setImmediate as nextTick } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { sampleRequest } from '../../../src/engine/narrate/probe-narrator.ts';
import { SimulatedClock } from '../../../src/evaluate/simulated-clock.ts';
import { readWebLlmChoice, storeWebLlmChoice } from '../../../src/headset/webllm/choice.ts';
import { WebLlm } from '../../../src/headset/webllm/web-llm.ts';
import { WebLlmTier } from '../../../src/headset/webllm/web-llm-tier.ts';
import { shippedPack } from '../../shipped-pack.ts';
import { fakeWorker } from './fake-engine.ts';

const pack = await shippedPack();
const FRAME_S = 1 / 72;
const adapter = { limits: new Proxy({}, { get: () => 2 ** 30 }), features: new Set(), info: {} };

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
  vi.stubGlobal('navigator', { gpu: { requestAdapter: async () => adapter } });
  storeWebLlmChoice({ model: 'small' });
});
afterEach(() => vi.unstubAllGlobals());

function openTier(isAllowed = () => true) {
  const clock = new SimulatedClock();
  const workers: ReturnType<typeof fakeWorker>[] = [];
  const tier = new WebLlmTier(() => {
    workers.unshift(fakeWorker());
    return new WebLlm(workers[0].port, clock);
  });
  const narrator = tier.narrator(pack, isAllowed);
  async function beginLoad() {
    void tier.betweenVisits();
    await nextTick();
  }
  async function load() {
    await beginLoad();
    workers[0]?.load?.resolve();
    await nextTick();
  }
  async function beginPick() {
    const pick = narrator
      .word(sampleRequest(pack), new AbortController().signal)
      [Symbol.asyncIterator]()
      .next();
    const outcome = pick.then(
      () => 'answered',
      (error) => error.fault,
    );
    await nextTick();
    return { outcome };
  }
  return { tier, clock, workers, narrator, beginLoad, load, beginPick };
}

it('answers when it is interrupted and asked again', async () => {
  const worker = fakeWorker();
  const model = new WebLlm(worker.port, new SimulatedClock());
  const prompt = { fixed: 'Copy.', messages: [], maxTokens: 5 };
  const interruption = new AbortController();
  const first = model.reply(prompt, interruption.signal).next();
  await nextTick();
  interruption.abort(new Error('the visitor spoke'));
  const second = model.reply(prompt, new AbortController().signal).next();
  await expect(first).rejects.toThrow('the visitor spoke');
  await nextTick();
  worker.finishReply?.('A whole reply.');
  expect((await second).value).toBe('A whole reply.');
});

it('starts no worker on a headset that no device check has passed', async () => {
  storeWebLlmChoice({ model: null });
  const { workers, load } = openTier();
  await load();
  expect(workers).toEqual([]);
});

it('loads with progress between visits, drops a load when a visit begins, and takes it up after', async () => {
  const { tier, workers, narrator, beginLoad, load } = openTier();
  await beginLoad();
  workers[0].progress({ progress: 0.4 });
  expect(tier.status).toEqual({ state: 'loading', share: 0.4 });
  tier.visitBegins();
  expect([workers[0].isTerminated, narrator.isUp?.()]).toEqual([true, false]);
  await load();
  tier.visitBegins();
  expect([tier.status.state, narrator.isUp?.()]).toEqual(['ready', true]);
});

it('is skipped while staff allow the script alone', async () => {
  const { tier, narrator, load } = openTier(() => false);
  await load();
  expect([tier.status.state, narrator.isUp?.()]).toEqual(['ready', false]);
});

it('is tried again after a failed download, however often', async () => {
  const { tier, workers, beginLoad, load } = openTier();
  for (let tries = 0; tries < 3; tries++) {
    await beginLoad();
    workers[0].load?.reject(new TypeError('Failed to fetch'));
    await nextTick();
    expect(tier.status).toEqual({ state: 'failed', cause: 'download' });
  }
  await load();
  expect(tier.status.state).toBe('ready');
});

it('ends a worker that falls silent in mid-reply', async () => {
  const { clock, workers, narrator, load, beginPick } = openTier();
  await load();
  const { outcome } = await beginPick();
  clock.advance();
  expect([await outcome, workers[0].isTerminated, narrator.isUp?.()]).toEqual(['stalled', true, false]);
});

it('is given up until the next device check once its device is lost twice running', async () => {
  const { workers, beginLoad, load, beginPick } = openTier();
  const loseDevice = () => workers[0].post({ type: 'fault', fault: 'device-lost', cause: 'out of memory' });
  await beginLoad();
  loseDevice();
  await nextTick();
  await load();
  const { outcome } = await beginPick();
  loseDevice();
  expect(await outcome).toBe('device-lost');
  await load();
  expect([workers.length, readWebLlmChoice().givenUp]).toEqual([2, 'device-lost']);
});

describe('while it works', () => {
  it.each([
    ['is given up if every fourth frame is missed', FRAME_S, 4, 'frames'],
    ['is kept if one frame in fifty is', FRAME_S, 50, undefined],
    ['is kept if the frames were as slow without it', 2 * FRAME_S, Number.NaN, undefined],
  ])('it %s', async (_, usualS, missEvery, givenUp) => {
    const { tier, narrator, load, beginPick } = openTier();
    await load();
    for (let frame = 0; frame < 300; frame++) tier.frame(usualS);
    await beginPick();
    for (let frame = 0; frame < 300; frame++) tier.frame(frame % missEvery === 0 ? 2 * usualS : usualS);
    expect([readWebLlmChoice().givenUp, narrator.isUp?.()]).toEqual([givenUp, !givenUp]);
  });
});
