import type { VisitSettings } from '../../engine/settings.ts';
import type { Guest } from './attachment.ts';

/** The page's own settings, under the visitor's and the staff's choices, under what the attachments added. */
export function settingsFor({ station, choices, settings }: Guest): VisitSettings {
  const usual = station.settings;
  const { language, audience, accessible, court, keeps, minutes, activity } = choices;
  return {
    ...usual,
    seed: usual.seed ?? crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    lengthMs: minutes === undefined ? usual.lengthMs : minutes * 60_000,
    activities: activity === undefined ? usual.activities : [activity],
    language,
    audience,
    accessible,
    court,
    month: new Date().getMonth() + 1,
    memoir: keeps,
    ...settings,
  };
}
