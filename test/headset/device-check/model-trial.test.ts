import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ModelTrial } from '../../../src/headset/device-check/model-trial.ts';
import { weighFrames } from '../../../src/headset/device-check/weigh-frames.ts';
import { readWebLlmChoice } from '../../../src/headset/webllm/choice.ts';

/** How the pretended device fares with the model that is loaded. */
const device = vi.hoisted(() => ({ isFastEnough: true, frameMs: 13.9, openModels: 0 }));

vi.mock('../../../src/headset/webllm/check-gpu.ts', () => ({
  checkGpu: async () => ({ ok: true, f16: true, adapter: 'pretended', limits: {} }),
}));
vi.mock('../../../src/headset/webllm/offered-models.ts', () => ({
  offeredModels: async () => [{ id: 'large' }, { id: 'small' }],
}));
vi.mock('../../../src/headset/webllm/web-llm.ts', () => ({
  WebLlm: class {
    load = async () => device.openModels++;
    close = () => device.openModels--;
  },
}));
vi.mock('../../../src/headset/webllm/time-web-llm.ts', () => ({
  timeWebLlm: async () => ({ pickMs: 900, isFastEnough: device.isFastEnough }),
}));
vi.mock('../../../src/headset/device-check/measure-in-room.ts', () => ({
  measureInRoom: async (_, __, work) => ({
    result: await work(),
    frames: weighFrames(Array(100).fill(device.frameMs), 72),
  }),
}));

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal('localStorage', { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
});
afterEach(() => vi.unstubAllGlobals());

test.each([
  ['model-slow', { isFastEnough: false, frameMs: 13.9 }],
  ['model-drops-frames', { isFastEnough: true, frameMs: 28 }],
])('after %s no model is chosen, until the smaller one keeps up', async (fault, withLarge) => {
  const trial = new ModelTrial();
  async function tryNext(fares: object) {
    Object.assign(device, fares);
    await trial.load(() => {});
    return trial.time({ exhibit: {} }, true);
  }

  expect(await tryNext(withLarge)).toMatchObject({ faults: [fault], figures: { model: 'large' } });
  expect([readWebLlmChoice().model, trial.next]).toEqual([null, 'load-smaller']);
  expect(await tryNext({ isFastEnough: true, frameMs: 13.9 })).toMatchObject({ faults: [] });
  expect([readWebLlmChoice().model, device.openModels]).toEqual(['small', 0]);
});
