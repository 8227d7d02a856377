import { useLanguage, useWords } from '../shell/language.ts';
import { WORDS as FORM_WORDS } from './form/words.ts';
import { type Item, wordsIn } from './items.ts';
import { WORDS } from './words.ts';

export function useTitleOf(): (item: Item) => string {
  const language = useLanguage();
  const parts: Partial<Record<string, string>> = { ...useWords(FORM_WORDS).keys, ...useWords(WORDS).parts };
  return ({ part, title }) => (part ? (parts[part] ?? part) : wordsIn(title, language));
}
