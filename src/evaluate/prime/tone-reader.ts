import type { Embed } from '../../models/embedder/create-embedder.ts';
import { dot } from '../../models/embedder/dot.ts';
import { ANCHORS, type Anchor, type Scale } from './anchors.ts';
import { clamp, mean } from './arithmetic.ts';
import { INTIMATE, NOT_INTIMATE } from './closeness-anchors.ts';

/** Where a sentence lies on each scale: −1 among its low anchors, 1 among its high ones. */
export type Tone = Record<Scale | 'closeness', number>;
export type ReadTone = (sentence: string) => Promise<Tone>;

/** In cosines. Below `least`, two sentences have little to do with each other. */
const LIKENESS = { neighbours: 3, least: 0.5, fullLead: 0.2 };

type Rod = (vector: Float32Array) => number;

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

/**
 * Fondness for the listener lies along no one line: measured so, any "you" or any "love" would count. It is
 * how much more a sentence resembles the intimate anchors than their look-alikes.
 */
function closenessRod(intimate: Float32Array[], others: Float32Array[]): Rod {
  const likeness = (vector: Float32Array, anchors: Float32Array[]): number =>
    mean(
      anchors
        .map((anchor) => dot(vector, anchor))
        .sort((a, b) => b - a)
        .slice(0, LIKENESS.neighbours),
    );
  return (vector) => {
    const lead = likeness(vector, intimate) - Math.max(LIKENESS.least, likeness(vector, others));
    return clamp(lead / LIKENESS.fullLead, -1, 1);
  };
}

/** Reads tone from words alone, by the embedding model. Each sentence is embedded once. */
export async function createToneReader(embed: Embed): Promise<ReadTone> {
  const vectorsOf = async (anchors: Anchor[]): Promise<Float32Array[]> => {
    const vectors: Float32Array[] = [];
    for (const sentence of anchors.flat()) vectors.push(await embed(sentence));
    return vectors;
  };
  const rods: [string, Rod][] = [
    ['closeness', closenessRod(await vectorsOf(INTIMATE), await vectorsOf(NOT_INTIMATE))],
  ];
  for (const [scale, { low, high }] of Object.entries(ANCHORS)) {
    rods.push([scale, rodBetween(centreOf(await vectorsOf(low)), centreOf(await vectorsOf(high)))]);
  }

  const known = new Map<string, Tone>();
  return async (sentence) => {
    const read = known.get(sentence);
    if (read) return read;
    // With no stop at its end, any Korean sentence gets much the same vector.
    const vector = await embed(/[\p{L}\p{N}]$/u.test(sentence) ? `${sentence}.` : sentence);
    const tone = Object.fromEntries(rods.map(([scale, rod]) => [scale, rod(vector)])) as Tone;
    known.set(sentence, tone);
    return tone;
  };
}
