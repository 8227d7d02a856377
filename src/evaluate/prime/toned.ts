import type { Played, Said } from '../visitors/play-visitor.ts';
import type { Tone } from './tone-reader.ts';

export type Toned = Said & { tone: Tone };

/** A visit whose every sentence has been read for its tone. */
export type TonedVisit = Omit<Played, 'said'> & { said: Toned[] };
