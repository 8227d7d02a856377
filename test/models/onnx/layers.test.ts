import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InferenceSession, Tensor } from 'onnxruntime-web';
import { expect, onTestFinished, test } from 'vitest';
import { embedding, exactLinear, layerNorm, linear } from '../../../src/models/onnx/layers.ts';
import { OnnxGraph } from '../../../src/models/onnx/onnx-graph.ts';
import { openSafetensors } from '../../../src/models/onnx/safetensors.ts';
import { widen } from '../../../src/models/onnx/widen.ts';

const tensor = (shape: number[], ...values: number[]) => ({ shape, data: Float32Array.from(values) });
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 1));

test('a written graph looks up, multiplies and normalises as the full weights would', async () => {
  const graph = new OnnxGraph();
  const rows = embedding(graph, graph.input('ids', 'int64', ['count']), tensor([2, 3], 0, 0, 0, 1, -2, 0.5));
  const product = linear(graph, rows, tensor([2, 3], 1, 0, 2, 0, 1, -1), tensor([2], 10, 20));
  graph.output('product', product, 'float32', ['count', 2]);
  const normal = layerNorm(graph, product, tensor([2], 1, 3), tensor([2], 0, 1), 1e-5);
  graph.output('normal', normal, 'float32', ['count', 2]);

  const session = await InferenceSession.create(graph.encode('layers'));
  const result = await session.run({ ids: new Tensor('int64', [1n, 0n]) });
  expect([...result.product.data]).toEqual(near(12, 17.5, 10, 20));
  expect([...result.normal.data]).toEqual(near(-1, 4, -1, 4));
});

test('a tensor is read from a safetensors file by name', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'munan-weights-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const header = Buffer.from(
    JSON.stringify({ second: { dtype: 'F32', shape: [1, 2], data_offsets: [4, 12] } }),
  );
  const parts = [BigUint64Array.of(BigInt(header.length)).buffer, header, Float32Array.of(1, 2, 3).buffer];
  writeFileSync(join(folder, 'weights'), Buffer.concat(parts.map((part) => new Uint8Array(part))));

  const weights = await openSafetensors(join(folder, 'weights'));
  expect(await weights.read('second')).toEqual(tensor([1, 2], 2, 3));
  await expect(weights.read('third')).rejects.toThrow('no floating-point tensor named third');
  await weights.close();
});

test('half-precision weights are widened exactly, the tiniest included', () => {
  const halves = Uint16Array.of(0x3c00, 0xc100, 0x7bff, 0x0001, 0x0000);
  expect([...widen(halves)]).toEqual([1, -2.5, 65_504, 2 ** -24, 0]);
});

test('a layer with exact inputs loses nothing to one huge input beside a small one', async () => {
  const graph = new OnnxGraph();
  const input = graph.input('input', 'float32', [1, 2]);
  graph.output('product', exactLinear(graph, input, tensor([1, 2], 0, 1), tensor([1], 0)), 'float32', [1, 1]);
  const session = await InferenceSession.create(graph.encode('exact'));
  const { product } = await session.run({ input: new Tensor('float32', [1000, 0.25], [1, 2]) });
  expect(product.data[0]).toBeCloseTo(0.25, 5);
});
