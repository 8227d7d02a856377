import type { Services } from '../services.ts';
import type { Keepsakes } from './keepsakes.ts';
import type { Chapters } from './memoir/chapters.ts';
import type { Scribe } from './memoir/scribe.ts';
import type { Stories } from './memoir/stories.ts';
import type { Moods } from './moods.ts';

/** What the keepsake's routes lean on. */
export interface Desk extends Services {
  keepsakes: Keepsakes;
  moods: Moods;
  stories: Stories;
  chapters: Chapters;
  scribe: Scribe;
}
