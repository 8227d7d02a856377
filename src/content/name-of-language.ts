import type { Language } from './schema/scalars.ts';

/** By default as its own speakers write it, so that a visitor can point at theirs. */
export function nameOfLanguage(language: Language, writtenIn = language): string {
  return new Intl.DisplayNames(writtenIn, { type: 'language' }).of(language) ?? language;
}
