import type { Embed } from '../../models/embedder/create-embedder.ts';
import { ANCHORS, type Scale } from './anchors.ts';
import { clamp, mean } from './arithmetic.ts';

/** Where a sentence lies on each scale: −1 among its low anchors, 1 among its high ones. */
export type Tone = Record<Scale, number>;
export type ReadTone = (sentence: string) => Promise<Tone>;

type Rod = (vector: Float32Array) => number;

function dot(one: Float32Array, other: Float32Array): number {
  return one.reduce((sum, value, index) => sum + value * (other[index] ?? 0), 0);
}

function centreOf(vectors: Float32Array[]): Float32Array {
  return (vectors[0] ?? new Float32Array()).map((_, index) =>
    mean(vectors.map((vector) => vector[index] ?? 0)),
  );
}

/** Measures along the line from one centre to the other. */
function rodBetween(low: Float32Array, high: Float32Array): Rod {
  const direction = high.map((value, index) => value - (low[index] ?? 0));
  const [start, length] = [dot(low, direction), dot(direction, direction)];
  return (vector) => clamp((2 * (dot(vector, direction) - start)) / length - 1, -1, 1);
}

/** Reads tone from words alone, by the embedding model. Each sentence is embedded once. */
export async function createToneReader(embed: Embed): Promise<ReadTone> {
  const centre = async (sentences: string[]): Promise<Float32Array> => {
    const vectors: Float32Array[] = [];
    for (const sentence of sentences) vectors.push(await embed(sentence));
    return centreOf(vectors);
  };
  const rods: [string, Rod][] = [];
  for (const [scale, { low, high }] of Object.entries(ANCHORS)) {
    rods.push([scale, rodBetween(await centre(low.flat()), await centre(high.flat()))]);
  }

  const known = new Map<string, Tone>();
  return async (sentence) => {
    const read = known.get(sentence);
    if (read) return read;
    const vector = await embed(sentence);
    const tone = Object.fromEntries(rods.map(([scale, rod]) => [scale, rod(vector)])) as Tone;
    known.set(sentence, tone);
    return tone;
  };
}
