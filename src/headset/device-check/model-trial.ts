import type { Fault, Finding } from '../../protocol/device-report.ts';
import type { Station } from '../station/station.ts';
import { checkGpu } from '../webllm/check-gpu.ts';
import { storeWebLlmChoice } from '../webllm/choice.ts';
import { offeredModels } from '../webllm/offered-models.ts';
import { timeWebLlm } from '../webllm/time-web-llm.ts';
import { WebLlm, WebLlmError } from '../webllm/web-llm.ts';
import { findingOf } from './finding-of.ts';
import { measureInRoom } from './measure-in-room.ts';

/** Tries the server's models on this headset, the best first, and chooses the first that keeps up. */
export class ModelTrial {
  /** Loaded, and waiting to be timed. */
  #loaded: { id: string; model: WebLlm } | undefined;
  #gpu: Finding['figures'] = {};
  #untried: string[] = [];

  get next(): 'load' | 'load-smaller' | 'time' {
    if (this.#loaded) return 'time';
    return this.#untried.length > 0 ? 'load-smaller' : 'load';
  }

  /** Resolves with a finding only if the trial can go no further. */
  async load(onProgress: (share: number) => void): Promise<Finding | undefined> {
    const gpu = await checkGpu();
    if (!gpu.ok) return this.#reject(gpu.fault === 'limits' ? 'gpu-limits' : 'no-webgpu');
    this.#gpu = {
      adapter: gpu.adapter,
      hasF16: gpu.f16,
      bufferBytes: gpu.limits.maxStorageBufferBindingSize,
      workgroupBytes: gpu.limits.maxComputeWorkgroupStorageSize,
      storageBuffers: gpu.limits.maxStorageBuffersPerShaderStage,
    };
    if (this.#untried.length === 0) {
      const offered = await offeredModels(gpu.f16).catch(() => []);
      this.#untried = offered.map(({ id }) => id);
    }
    const id = this.#untried.shift();
    if (!id) return findingOf({ 'no-model-offered': true }, this.#gpu);

    const model = new WebLlm();
    try {
      await model.load(id, onProgress);
      this.#loaded = { id, model };
      return undefined;
    } catch (error) {
      model.close();
      const isDownload = error instanceof WebLlmError && error.fault === 'download';
      return this.#reject(isDownload ? 'model-download' : 'model-crashed', { model: id });
    }
  }

  /** Resolves with undefined if the wearer left the room first. */
  async time(station: Station, inHeadset: boolean): Promise<Finding | undefined> {
    if (!this.#loaded) return undefined;
    const { id, model } = this.#loaded;
    this.#loaded = undefined;
    try {
      const measured = await measureInRoom(station, inHeadset, () =>
        timeWebLlm(model, station.exhibit.pack).catch(() => undefined),
      );
      if (!measured) {
        this.#untried.unshift(id);
        return undefined;
      }
      const { result, frames } = measured;
      if (!result) return this.#reject('model-crashed', { model: id });
      const { framesPerS, lateShare } = frames.figures;
      const figures = { model: id, pickMs: result.pickMs, framesPerS, lateShare };
      if (!result.isFastEnough) return this.#reject('model-slow', figures);
      if (frames.faults.length > 0) return this.#reject('model-drops-frames', figures);
      storeWebLlmChoice({ model: id });
      this.#untried = [];
      return findingOf({}, { ...this.#gpu, ...figures });
    } finally {
      model.close();
    }
  }

  #reject(fault: Fault, figures: Finding['figures'] = {}): Finding {
    storeWebLlmChoice({ model: null });
    return findingOf({ [fault]: true }, { ...this.#gpu, ...figures });
  }
}
