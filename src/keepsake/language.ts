import { createContext, use } from 'react';
import type { Text } from '../content/schema/scalars.ts';
import { type PageLanguage, WORDS, type Words } from './words.ts';

/** What the reader chose with the switch, if they did. */
export const ChosenLanguage = createContext<[PageLanguage | null, (language: PageLanguage) => void]>([
  null,
  () => {},
]);

export const ShownLanguage = createContext<PageLanguage>('en');

export function useWords(): Words {
  return WORDS[use(ShownLanguage)];
}

/** Reads a curator's text in the page's language, or else in the first that it has. */
export function useText(): (text: Text) => string {
  const language = use(ShownLanguage);
  return (text) => text[language] ?? Object.values(text)[0] ?? '';
}

export function useDate(timeZone: string): (atMs: number) => string {
  return new Intl.DateTimeFormat(useWords().locale, { dateStyle: 'long', timeZone }).format;
}
