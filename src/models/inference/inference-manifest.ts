import type { ModelManifest } from '../downloads/model-manifest.ts';
import { INFERENCE_FILES } from './inference-files.ts';
import { writeInferenceGraph } from './write-inference-graph.ts';

/** Tells whether one text follows from another or contradicts it. Only `munan eval` uses it. */
export const INFERENCE = {
  name: 'mdeberta-nli',
  repo: 'MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7',
  revision: 'b5113eb38ab63efdd7f280f8c144ea8b13f978ce',
  licence: 'MIT',
  files: [
    {
      path: 'model.safetensors',
      pinned: {
        bytes: 557_652_046,
        sha256: '7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541',
      },
    },
    {
      path: INFERENCE_FILES.tokenizer,
      pinned: {
        bytes: 16_316_151,
        sha256: 'e23095eb61ba944c7be3a5d3e8ec19e37ce7ced0daa03550bde03e83c21b3f8a',
      },
    },
  ],
  prepare: { version: 1, makes: [INFERENCE_FILES.graph], run: writeInferenceGraph },
} satisfies ModelManifest;
