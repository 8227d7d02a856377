import type { Pack } from '../content/pack.ts';
import type { LadderSettings } from '../models/claude/ladder-settings.ts';
import type { Speech } from '../models/speech/open-speech.ts';

/** What the server serves, and where it keeps things. */
export interface Venue {
  pack: Pack;
  contentDir: string;
  /** The texts that `pack` was made from. Without them, the folder is not watched. */
  contentFiles?: ReadonlyMap<string, string>;
  /** The built app. */
  appDir: string;
  dataDir: string;
  /** Null to use no models. */
  modelsDir: string | null;
  /** Resolves once any download is over, for better or worse. The server does not wait for it. */
  modelsFetched: Promise<void>;
  ladder: LadderSettings;
  /** Called once the models are fetched. Without it, she has captions and actors' recordings alone. */
  openSpeech?(): Promise<Speech>;
  /** A line for whoever runs the server. Never a visitor's words. */
  report(line: string): void;
}
