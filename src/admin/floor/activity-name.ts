import type { FloorGallery } from '../../protocol/floor.ts';
import type { PageLanguage } from '../shell/language.ts';
import { textIn } from '../shell/text-in.ts';

export function activityName({ activities }: FloorGallery, id: string, language: PageLanguage): string {
  return textIn(activities.find((activity) => activity.id === id)?.title, language) ?? id;
}
