import type { Station } from '../station/station.ts';
import type { Findings } from './stored-findings.ts';
import type { CheckWords } from './words-en.ts';

/** What each check that staff start by hand is given. */
export interface TestProps {
  station: Station;
  hasHeadset: boolean;
  words: CheckWords;
  /** Another test is running. */
  isBusy: boolean;
  /** Runs a test with the others shut off, and keeps what it finds. */
  run(test: () => Promise<Findings>): void;
}
