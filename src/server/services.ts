import type { Hono } from 'hono';
import { Accounts } from './access/accounts.ts';
import { Headsets } from './access/headsets.ts';
import { PairingLink } from './access/pairing-link.ts';
import { Ladder } from './ladder/ladder.ts';
import { LiveContent } from './live-content.ts';
import { Visits } from './records/visits.ts';
import { SpeechService } from './speech-service.ts';
import { Audit } from './store/audit.ts';
import { openStore, type Store } from './store/open-store.ts';
import { Settings } from './store/settings.ts';
import type { Venue } from './venue.ts';

/** What every part of the server may lean on. */
export interface Services {
  venue: Venue;
  store: Store;
  settings: Settings;
  audit: Audit;
  accounts: Accounts;
  headsets: Headsets;
  visits: Visits;
  content: LiveContent;
  ladder: Ladder;
  speech: SpeechService;
}

/** One part of the server. Its routes give their whole paths. */
export interface Feature {
  routes: Hono;
  /** Runs before the store is closed. */
  close?(): Promise<void> | void;
}

export function openServices(venue: Venue): Services {
  const store = openStore(venue.dataDir);
  const settings = new Settings(store);
  const content = new LiveContent(venue, store);
  return {
    venue,
    store,
    settings,
    audit: new Audit(store, venue.report),
    accounts: new Accounts(store),
    headsets: new Headsets(store, new PairingLink(venue.dataDir)),
    visits: new Visits(store, settings),
    content,
    ladder: new Ladder({ venue, store, settings, content }),
    speech: new SpeechService(venue, content),
  };
}
