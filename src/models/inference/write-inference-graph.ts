import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { embedding, exactLinear, layerNorm } from '../onnx/layers.ts';
import { OnnxGraph } from '../onnx/onnx-graph.ts';
import { type FloatTensor, openSafetensors, type Safetensors } from '../onnx/safetensors.ts';
import { INFERENCE_FILES, RELATIONS } from './inference-files.ts';

const LAYERS = 12;
const HEADS = 12;
const DIMENSIONS = 768;
const HEAD_SIZE = DIMENSIONS / HEADS;
const EPSILON = 1e-7;
/** Word to word, word to distance, and distance to word. */
const TERMS_OF_ATTENTION = 3;

interface Model {
  graph: OnnxGraph;
  weights: Safetensors;
  /** A vector for each distance between two tokens. */
  distances: string;
  /** [heads, queries, keys]: the row of `distances` for each pair of tokens. */
  rows: string;
}

/** Writes DeBERTa-v2 and its classifier as a graph with 8-bit weights, from one pair of texts to three chances. */
export async function writeInferenceGraph(folder: string): Promise<void> {
  const weights = await openSafetensors(join(folder, 'model.safetensors'));
  try {
    const graph = new OnnxGraph();
    const ids = graph.input('ids', 'int64', ['tokens']);
    const rows = graph.input('rows', 'int64', ['tokens', 'tokens']);
    const table = await weights.read('deberta.encoder.rel_embeddings.weight');
    const model: Model = {
      graph,
      weights,
      distances: await normalised(
        { graph, weights },
        'deberta.encoder',
        graph.constant(table.data, table.shape),
      ),
      rows: graph.op('Expand', [rows, graph.integers(HEADS, 1, 1)]),
    };

    const words = embedding(graph, ids, await weights.read('deberta.embeddings.word_embeddings.weight'));
    let hidden = await normalised(model, 'deberta.embeddings', words);
    for (let layer = 0; layer < LAYERS; layer++) {
      hidden = await encodeLayer(model, `deberta.encoder.layer.${layer}`, hidden);
    }
    const first = graph.op('Gather', [hidden, graph.integers(0)]);
    const pooled = graph.op('com.microsoft.Gelu', [await dense(model, 'pooler.dense', first)]);
    const chances = graph.op('Softmax', [await dense(model, 'classifier', pooled)], { axis: -1 });
    graph.output('chances', chances, 'float32', [1, RELATIONS.length]);
    await writeFile(join(folder, INFERENCE_FILES.graph), graph.encode('inference'));
  } finally {
    await weights.close();
  }
}

async function encodeLayer(model: Model, layer: string, input: string): Promise<string> {
  const { graph } = model;
  const addAndNormalise = async (name: string, value: string, skipped: string): Promise<string> =>
    normalised(model, name, graph.op('Add', [await dense(model, `${name}.dense`, value), skipped]));
  const heard = await attend(model, `${layer}.attention.self`, input);
  const attended = await addAndNormalise(`${layer}.attention.output`, heard, input);
  const widened = graph.op('com.microsoft.Gelu', [
    await dense(model, `${layer}.intermediate.dense`, attended),
  ]);
  return addAndNormalise(`${layer}.output`, widened, attended);
}

/** Disentangled attention: words and the distances between them are scored apart, and the scores added. */
async function attend(model: Model, name: string, input: string): Promise<string> {
  const { graph, distances, rows } = model;
  const flipped = (value: string): string => graph.op('Transpose', [value], { perm: [0, 2, 1] });
  const byHead = async (projection: string, value: string): Promise<string> => {
    const projected = await dense(model, `${name}.${projection}`, value);
    const split = graph.op('Reshape', [projected, graph.integers(-1, HEADS, HEAD_SIZE)]);
    return graph.op('Transpose', [split], { perm: [1, 0, 2] });
  };
  const queries = await byHead('query_proj', input);
  const keys = await byHead('key_proj', input);
  // These two depend on no input, so the runtime works them out once, as it loads the graph.
  const distanceQueries = flipped(await byHead('query_proj', distances));
  const distanceKeys = flipped(await byHead('key_proj', distances));
  const atRows = (scores: string, picked: string): string =>
    graph.op('GatherElements', [scores, picked], { axis: 2 });

  const scores = graph.op('Sum', [
    graph.op('MatMul', [queries, flipped(keys)]),
    atRows(graph.op('MatMul', [queries, distanceKeys]), rows),
    flipped(atRows(graph.op('MatMul', [keys, distanceQueries]), flipped(rows))),
  ]);
  const scaled = graph.op('Mul', [scores, graph.scalar(1 / Math.sqrt(HEAD_SIZE * TERMS_OF_ATTENTION))]);
  const heads = graph.op('MatMul', [
    graph.op('Softmax', [scaled], { axis: -1 }),
    await byHead('value_proj', input),
  ]);
  const byToken = graph.op('Transpose', [heads], { perm: [1, 0, 2] });
  return graph.op('Reshape', [byToken, graph.integers(-1, DIMENSIONS)]);
}

/** Rounding this model's activations to 8 bits as well moves its chances by tens of points. */
async function dense({ graph, weights }: Model, name: string, value: string): Promise<string> {
  return exactLinear(graph, value, ...(await weightAndBias(weights, name)));
}

async function normalised(
  { graph, weights }: Pick<Model, 'graph' | 'weights'>,
  owner: string,
  value: string,
): Promise<string> {
  return layerNorm(graph, value, ...(await weightAndBias(weights, `${owner}.LayerNorm`)), EPSILON);
}

async function weightAndBias(weights: Safetensors, name: string): Promise<[FloatTensor, FloatTensor]> {
  return [await weights.read(`${name}.weight`), await weights.read(`${name}.bias`)];
}
