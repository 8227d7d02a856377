import type { Pack } from '../../content/pack.ts';
import { wordsIn } from './words-in.ts';

/** The title of a page for someone whose language is not known yet. */
export function nameInEachLanguage({ name, languages }: Pack['persona']): string {
  return languages.map((language) => wordsIn(name, language)).join(' · ');
}
