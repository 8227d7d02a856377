import type { Pack } from '../../content/pack.ts';
import type { Court } from '../../content/schema/court.ts';
import { SEASONS, type Season } from '../../content/schema/vocabulary.ts';
import type { VisitSettings } from '../settings.ts';

/** `memoir` is the visitor's own choice. The persona's presets decide every other switch. */
export function isSwitchedOn({ court }: Pack, settings: VisitSettings, name: string): boolean {
  if (name === 'memoir') return !!settings.memoir && settings.audience === 'adult';
  return court.presets[settings.court ?? court.preset]?.includes(name) ?? false;
}

/** What the season changes, if seasons are switched on. */
export function seasonalOf(pack: Pack, settings: VisitSettings): Court['seasons'][Season] {
  return isSwitchedOn(pack, settings, 'seasons') ? pack.court.seasons[seasonOf(pack, settings)] : undefined;
}

/** Winter, in which the room was built, unless seasons are on and the curator has chosen otherwise. */
export function seasonOf(pack: Pack, settings: VisitSettings): Season {
  const { season, seasons } = pack.court;
  if (!isSwitchedOn(pack, settings, 'seasons')) return 'winter';
  if (season !== 'calendar') return season;
  return SEASONS.find((each) => seasons[each]?.months.includes(settings.month ?? 0)) ?? 'winter';
}
