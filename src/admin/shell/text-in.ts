import { capitalised } from '../../content/capitalised.ts';
import type { Text } from '../../content/schema/scalars.ts';
import type { PageLanguage } from './language.ts';

/** A title of the content's, in the page's language or else in the first that it has. */
export function textIn(text: Text | undefined, language: PageLanguage): string | undefined {
  return text && capitalised(text[language] ?? Object.values(text)[0] ?? '');
}
