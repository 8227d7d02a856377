import type { Language } from '../../content/schema/scalars.ts';
import type { FloorGallery } from '../../protocol/floor.ts';
import type { PageLanguage } from '../shell/language.ts';
import { textIn } from '../shell/text-in.ts';

/** As its own speakers write it, so that a visitor can point at theirs. */
export function languageName(language: Language): string {
  return new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
}

export function activityName({ activities }: FloorGallery, id: string, language: PageLanguage): string {
  return textIn(activities.find((activity) => activity.id === id)?.title, language) ?? id;
}
