import type { SWRResponse } from 'swr';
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
