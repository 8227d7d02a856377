import type { Played, Said } from '../visitors/play-visitor.ts';
import type { ReadTone, Tone } from './tone-reader.ts';

export type Toned = Said & { tone: Tone };

/** A visit whose every sentence has been read for its tone. */
export type TonedVisit = Omit<Played, 'said'> & { said: Toned[] };

export async function withTones(visit: Played, readTone: ReadTone): Promise<TonedVisit> {
  const said: Toned[] = [];
  for (const line of visit.said) said.push({ ...line, tone: await readTone(line.text) });
  return { ...visit, said };
}
