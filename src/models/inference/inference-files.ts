export const INFERENCE_FILES = { graph: 'inference.onnx', tokenizer: 'tokenizer.json' } as const;

/** Of both texts together. */
export const MAX_TOKENS = 512;

/** In the order of the model's outputs. */
export const RELATIONS = ['entailment', 'neutral', 'contradiction'] as const;
export type Relation = (typeof RELATIONS)[number];
