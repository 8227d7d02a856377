import type { Pack } from '../../content/pack.ts';
import { refreshReport } from '../device-check/refresh-report.ts';
import type { Link } from '../link/link.ts';
import { ContentWatch } from './content-watch.ts';
import { HoldingsKeeper } from './holdings-keeper.ts';
import { openOutbox } from './open-outbox.ts';
import { isPaired } from './pairing.ts';

export interface Upkeep {
  content: ContentWatch;
  holdings: HoldingsKeeper;
}

/** Sets going what a paired headset does in the background: following content, filling caches, delivering. */
export async function startUpkeep(pack: Pack, link: Link): Promise<Upkeep> {
  const content = new ContentWatch(pack, link);
  const holdings = new HoldingsKeeper();
  if (await isPaired()) {
    const deliver = (): void => void openOutbox().then(({ courier }) => courier.deliver(), console.warn);
    deliver();
    void navigator.storage?.persist();
    link.onStatus(({ connected }) => connected && deliver());
    // The server names its content on each connection, and so this also resumes after an outage.
    content.onChange(() => holdings.fill(content.latest));
    holdings.onRound(refreshReport);
    holdings.fill(content.latest);
  }
  return { content, holdings };
}
