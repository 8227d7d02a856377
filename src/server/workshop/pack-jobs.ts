import type { Line } from '../../engine/narrate/line.ts';
import type { Setting, Understanding } from '../../engine/understand/move.ts';
import type { QuickCheck } from '../../protocol/quick-check.ts';
import type { Texts } from '../content/texts.ts';
import { linesToVoice } from '../lines-to-voice.ts';
import { openMind } from './open-mind.ts';
import { type Parcel, unwrap } from './parcel.ts';

export type Sentence = Pick<Line, 'spoken' | 'language'>;

export function listLines(parcel: Parcel): Map<string, Sentence> {
  const lines = [...linesToVoice(unwrap(parcel))];
  return new Map(lines.map(([path, { spoken, language }]) => [path, { spoken, language }]));
}

export async function makeVectors(parcel: Parcel, modelsDir: string): Promise<Uint8Array> {
  const { exampleVectors } = await import('../../models/embedder/example-vectors.ts');
  return exampleVectors(unwrap(parcel), modelsDir);
}

export async function understand(
  parcel: Parcel,
  modelsDir: string | null,
  words: string,
  setting: Setting,
): Promise<Understanding> {
  return (await openMind(parcel, modelsDir)).understand(words, setting);
}

export async function compare(
  published: Parcel,
  draft: Parcel,
  texts: Texts,
  modelsDir: string | null,
): Promise<QuickCheck> {
  const { quickCheck } = await import('../../evaluate/quick-check.ts');
  return quickCheck(await openMind(published, modelsDir), await openMind(draft, modelsDir), texts);
}
