import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import ort from 'onnxruntime-node';
import { distanceRows } from './distance-rows.ts';
import { INFERENCE_FILES, MAX_TOKENS, RELATIONS, type Relation } from './inference-files.ts';

export interface Inference {
  relation: Relation;
  chances: Record<Relation, number>;
}

/** How a hypothesis stands to a premise. */
export type Infer = (premise: string, hypothesis: string) => Promise<Inference>;

/** Runs the model in a folder on one thread, so that a gallery's server keeps the rest. */
export async function loadInference(folder: string): Promise<Infer> {
  const tokenizer = new Tokenizer(
    JSON.parse(await readFile(join(folder, INFERENCE_FILES.tokenizer), 'utf8')),
    {},
  );
  const session = await ort.InferenceSession.create(join(folder, INFERENCE_FILES.graph), {
    intraOpNumThreads: 1,
  });
  /** An opening mark, the words and a closing mark. A long text keeps its start. */
  const idsOf = (text: string): number[] => {
    const ids: number[] = tokenizer.encode(text).ids;
    return [...ids.slice(0, -1).slice(0, MAX_TOKENS / 2 - 1), ...ids.slice(-1)];
  };

  return async (premise, hypothesis) => {
    const ids = [...idsOf(premise), ...idsOf(hypothesis).slice(1)];
    const { chances } = await session.run({
      ids: new ort.Tensor('int64', BigInt64Array.from(ids, BigInt)),
      rows: new ort.Tensor('int64', distanceRows(ids.length), [ids.length, ids.length]),
    });
    if (!(chances?.data instanceof Float32Array)) throw new Error('The inference model gave no answer.');
    const [entailment = 0, neutral = 0, contradiction = 0] = chances.data;
    const relation = RELATIONS[chances.data.indexOf(Math.max(...chances.data))] ?? 'neutral';
    return { relation, chances: { entailment, neutral, contradiction } };
  };
}
