import { ELEMENT_TYPES, type OnnxGraph } from './onnx-graph.ts';
import type { FloatTensor } from './safetensors.ts';

const INT8_PEAK = 127;
/** Weights are stored unsigned: signed ones overflow a 16-bit sum on x86 processors without VNNI. */
const UINT8_ZERO = 128;

/** Rounds each row to 8 bits on its own scale. `transpose` stores the rows as columns. */
function quantiseRows(
  { shape, data }: FloatTensor,
  transpose: boolean,
): { bytes: Uint8Array; scales: Float32Array } {
  const [rows = 0, columns = 0] = shape;
  const [rowStride, columnStride] = transpose ? [1, rows] : [columns, 1];
  const bytes = new Uint8Array(data.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const values = data.subarray(row * columns, (row + 1) * columns);
    let peak = 0;
    for (let column = 0; column < columns; column++) peak = Math.max(peak, Math.abs(values[column] ?? 0));
    const scale = peak / INT8_PEAK || 1;
    scales[row] = scale;
    for (let column = 0; column < columns; column++) {
      bytes[row * rowStride + column * columnStride] = UINT8_ZERO + Math.round((values[column] ?? 0) / scale);
    }
  }
  return { bytes, scales };
}

/** PyTorch's Linear, with its [outputs, inputs] weight in 8 bits. */
export function linear(graph: OnnxGraph, input: string, weight: FloatTensor, bias?: FloatTensor): string {
  const { bytes, scales } = quantiseRows(weight, true);
  return graph.op('com.microsoft.DynamicQuantizeMatMul', [
    input,
    graph.constant(bytes, weight.shape.toReversed()),
    graph.constant(scales),
    graph.constant(new Uint8Array(scales.length).fill(UINT8_ZERO)),
    ...(bias ? [graph.constant(bias.data)] : []),
  ]);
}

/** PyTorch's Embedding, with its table in 8 bits. */
export function embedding(graph: OnnxGraph, ids: string, table: FloatTensor): string {
  const { bytes, scales } = quantiseRows(table, false);
  const rows = graph.op('Gather', [graph.constant(bytes, table.shape), ids]);
  const centred = graph.op('Sub', [
    graph.op('Cast', [rows], { to: ELEMENT_TYPES.float32 }),
    graph.scalar(UINT8_ZERO),
  ]);
  return graph.op('Mul', [centred, graph.op('Gather', [graph.constant(scales, [scales.length, 1]), ids])]);
}

/** PyTorch's LayerNorm over the last axis. */
export function layerNorm(
  graph: OnnxGraph,
  input: string,
  weight: FloatTensor,
  bias: FloatTensor,
  epsilon: number,
): string {
  const inputs = [input, graph.constant(weight.data), graph.constant(bias.data)];
  return graph.op('LayerNormalization', inputs, { axis: -1, epsilon: { real: epsilon } });
}

/** PyTorch's Linear, with its weight rounded to 8 bits in the file and its input left in full precision. */
export function exactLinear(graph: OnnxGraph, input: string, weight: FloatTensor, bias: FloatTensor): string {
  const { bytes, scales } = quantiseRows(weight, true);
  const centred = graph.op('Sub', [
    graph.op('Cast', [graph.constant(bytes, weight.shape.toReversed())], { to: ELEMENT_TYPES.float32 }),
    graph.scalar(UINT8_ZERO),
  ]);
  const product = graph.op('MatMul', [input, graph.op('Mul', [centred, graph.constant(scales)])]);
  return graph.op('Add', [product, graph.constant(bias.data)]);
}
