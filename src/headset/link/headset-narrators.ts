import type { Pack } from '../../content/pack.ts';
import type { Narrator } from '../../engine/narrate/narrator.ts';
import { webLlmTier } from '../webllm/web-llm-tier.ts';
import type { Link } from './link.ts';
import { remoteNarrator } from './remote-narrator.ts';
import { wasScriptOnly } from './script-only.ts';

/** One visit's ladder. Only Claude takes words out of the building, so only Claude needs consent. */
export function headsetNarrators(pack: Pack, link: Link, consents: boolean): Narrator[] {
  return [
    ...(consents ? [remoteNarrator(link, 'claude')] : []),
    remoteNarrator(link, 'venue'),
    webLlmTier.narrator(pack, () => !wasScriptOnly()),
  ];
}
