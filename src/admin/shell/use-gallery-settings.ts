import type { SWRResponse } from 'swr';
import { dayIn } from '../../protocol/days.ts';
import type { GallerySettings } from '../../protocol/gallery-settings.ts';
import { useApi } from './api.ts';
import { useLanguage } from './language.ts';

export function useGallerySettings(): SWRResponse<GallerySettings> {
  return useApi('/api/account/settings');
}

/** Writes a moment by the venue's clock, wherever the tablet thinks it is. */
export function useTimeFormat(options: Intl.DateTimeFormatOptions): (atMs: number) => string {
  const timeZone = useGallerySettings().data?.timeZone;
  return new Intl.DateTimeFormat(useLanguage() === 'ko' ? 'ko' : 'en-GB', { ...options, timeZone }).format;
}

/** The venue's day, once the settings have come. */
export function useToday(): string | undefined {
  const timeZone = useGallerySettings().data?.timeZone;
  return timeZone && dayIn(timeZone)(Date.now());
}
