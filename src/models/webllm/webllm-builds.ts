/** The best first. */
export const WEBLLM_FAMILIES = ['Qwen3-1.7B', 'Qwen3-0.6B'] as const;
export type WebLlmFamily = (typeof WEBLLM_FAMILIES)[number];

/** A library only runs on the release of `@mlc-ai/web-llm` that it was compiled for. */
const LIBRARIES =
  'https://raw.githubusercontent.com/mlc-ai/binary-mlc-llm-libs/main/web-llm-models/v0_2_86/base';

export interface WebLlmBuild {
  /** WebLLM's name for it, and the name of its folder. */
  id: string;
  repo: string;
  libraryUrl: string;
  needsF16: boolean;
}

/** The build for GPUs with 16-bit floats, and the one for those without. */
export function buildsOf(family: WebLlmFamily): WebLlmBuild[] {
  return ['q4f16_1', 'q4f32_1'].map((form) => ({
    id: `${family}-${form}-MLC`,
    repo: `mlc-ai/${family}-${form}-MLC`,
    libraryUrl: `${LIBRARIES}/${family}-${form}_cs1k-webgpu.wasm`,
    needsF16: form.includes('f16'),
  }));
}
