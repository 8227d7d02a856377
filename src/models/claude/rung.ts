import type { Pack } from '../../content/pack.ts';
import { Breaker } from '../../engine/narrate/breaker.ts';
import { compactPrompt } from '../../engine/narrate/compact-prompt.ts';
import type { LanguageModel } from '../../engine/narrate/language-model.ts';
import type { Narrator } from '../../engine/narrate/narrator.ts';
import { pickingNarrator } from '../../engine/narrate/pick/picking-narrator.ts';
import { probeNarrator } from '../../engine/narrate/probe-narrator.ts';
import { buildPrompt } from '../../engine/narrate/prompt.ts';
import type { Clock } from '../../engine/visit/clock.ts';
import type { VenueModelSettings } from './ladder-settings.ts';
import { venueModel } from './venue-model.ts';

/** One model serves every version of the content. */
type NarratorFor = (pack: Pack) => Narrator;

export function claudeWording(model: LanguageModel): NarratorFor {
  return (pack) => ({ tier: 'claude', word: (request, signal) => model(buildPrompt(pack, request), signal) });
}

export function venueWording(settings: VenueModelSettings): NarratorFor {
  const model = venueModel(settings);
  if (settings.picks) return (pack) => pickingNarrator(pack, 'venue', model);
  return (pack) => ({
    tier: 'venue',
    word: (request, signal) => model(compactPrompt(pack, request), signal),
  });
}

/** A wait for the next probe is no reason for a process to live on. */
const backgroundClock: Clock = {
  nowMs: () => performance.now(),
  after(delayMs, callback): () => void {
    const timer = setTimeout(callback, delayMs).unref();
    return () => clearTimeout(timer);
  },
};

interface RungParts {
  narratorFor: NarratorFor;
  /** What a probe is worded from. */
  currentPack(): Pack;
  /** While this is false, it is neither asked nor probed. */
  isAllowed?(): boolean;
  onChange?(cause?: string): void;
}

/** A tier behind its breaker, shared by all the visits of one process. */
export class Rung {
  readonly breaker: Breaker;
  readonly #narratorFor: NarratorFor;
  readonly #isAllowed: () => boolean;

  constructor({ narratorFor, currentPack, isAllowed = (): boolean => true, onChange }: RungParts) {
    this.#narratorFor = narratorFor;
    this.#isAllowed = isAllowed;
    this.breaker = new Breaker({
      clock: backgroundClock,
      onChange,
      async probe(signal): Promise<void> {
        if (!isAllowed()) throw new Error('it is switched off');
        const pack = currentPack();
        await probeNarrator(pack, narratorFor(pack), backgroundClock, signal);
      },
    });
  }

  narrator(pack: Pack): Narrator {
    return {
      ...this.#narratorFor(pack),
      isUp: () => this.breaker.isUp && this.#isAllowed(),
      trip: (cause) => this.breaker.trip(cause),
    };
  }
}
