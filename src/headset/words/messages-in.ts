import type { Language } from '../../content/schema/scalars.ts';
import { en, type Messages } from './en.ts';
import { ko } from './ko.ts';
import { wordsIn } from './words-in.ts';

const CATALOGUES: Partial<Record<Language, Messages>> = { ko, en };

export function messagesIn(language: Language): Messages {
  return wordsIn(CATALOGUES, language);
}
