import type { Pack } from '../../content/pack.ts';
import { createUnderstand } from '../../engine/understand/create-understand.ts';
import { fetchGlyphs } from '../activities/calligraphy/fetch-glyphs.ts';
import { linkSettings } from '../station/link-settings.ts';
import type { Station } from '../station/station.ts';
import { reloadWhenSafe } from './app-updates.ts';
import { wasPaired } from './pairing.ts';

/** A visitor waits no longer for a pack that is on its way. It then serves the next one. */
const PATIENCE_MS = 2000;

/** Puts the newest content in place, without leaving the XR session. Call it only with no visit under way. */
export async function updateBetweenVisits(station: Station): Promise<void> {
  const { exhibit } = station;
  const { content } = exhibit;
  const arrived = wasPaired() ? content.settled : content.ask().catch(() => {});
  await Promise.race([arrived, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

  const pack = content.latest;
  if (pack.version === exhibit.pack.version) return;
  if (!hasSameStage(pack, exhibit.pack)) return reloadWhenSafe();
  try {
    Object.assign(station.settings, linkSettings(location.search, pack));
  } catch {
    // The page's address names what the new content lacks. The start page says so.
    return reloadWhenSafe();
  }
  for (const each of pack.activities) if (each.kind === 'calligraphy') void fetchGlyphs(each.character);
  exhibit.meaning.turnTo(pack);
  exhibit.understand = createUnderstand(pack, exhibit.meaning);
  exhibit.pack = pack;
}

function hasSameStage(one: Pack, other: Pack): boolean {
  return (
    one.id === other.id &&
    one.persona.figure === other.persona.figure &&
    one.persona.room === other.persona.room
  );
}
