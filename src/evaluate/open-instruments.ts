import { hasModel, modelFolder } from '../models/downloads/has-model.ts';
import { EMBEDDER } from '../models/embedder/embedder-manifest.ts';
import { loadEmbedder } from '../models/embedder/load-embedder.ts';
import { INFERENCE } from '../models/inference/inference-manifest.ts';
import type { Infer } from '../models/inference/load-inference.ts';
import type { Instruments } from './evaluate.ts';
import { createToneReader, type ReadTone } from './prime/tone-reader.ts';

/** The judging models that are in a folder. Each is loaded when it is first used. */
export function openInstruments(modelsDir: string): Pick<Instruments, 'readTone' | 'infer'> {
  let toneReader: Promise<ReadTone> | undefined;
  let inference: Promise<Infer> | undefined;
  const readTone: ReadTone = async (sentence) => {
    toneReader ??= loadEmbedder(modelFolder(EMBEDDER, modelsDir)).then(createToneReader);
    return (await toneReader)(sentence);
  };
  const infer: Infer = async (premise, hypothesis) => {
    inference ??= import('../models/inference/load-inference.ts').then(({ loadInference }) =>
      loadInference(modelFolder(INFERENCE, modelsDir)),
    );
    return (await inference)(premise, hypothesis);
  };
  return {
    ...(hasModel(EMBEDDER, modelsDir) && { readTone }),
    ...(hasModel(INFERENCE, modelsDir) && { infer }),
  };
}
