import { z } from 'zod';

/** Where the server keeps WebLLM's files, in a folder for each model. */
export const WEBLLM_PATH = '/models/webllm';
export const WEBLLM_INDEX_PATH = `${WEBLLM_PATH}/index.json`;
/** The model's compiled kernels, beside its weights. */
export const WEBLLM_LIBRARY = 'library.wasm';

/** The best first. */
export const mirroredModelsSchema = z.array(
  z.object({ id: z.string().regex(/^\w[\w.-]*$/), bytes: z.number(), needsF16: z.boolean() }),
);
export type MirroredModel = z.infer<typeof mirroredModelsSchema>[number];
