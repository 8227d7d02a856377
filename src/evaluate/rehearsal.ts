import type { Pack } from '../content/pack.ts';
import type { Language } from '../content/schema/scalars.ts';
import { isWrittenIn } from '../engine/gate/is-written-in.ts';
import type { Narrator } from '../engine/narrate/narrator.ts';
import { defaultSettings, type VisitSettings } from '../engine/settings.ts';
import type { Understand } from '../engine/understand/move.ts';
import type { Clock } from '../engine/visit/clock.ts';

/** What it takes to run her with no headset and no server. */
export interface Rehearsal {
  pack: Pack;
  understand: Understand;
  narrators: Narrator[];
  /** Real time, for the models' deadlines. */
  modelClock?: Clock;
  /** With no language here, she takes the visitor's. */
  settings?: Partial<VisitSettings>;
  /** The name and words that a returning visitor's acquaintance refers to. */
  rememberedTexts?: string[];
}

/** `firstWords` lets her greet the visitor in the language that they are about to speak. */
export function settingsFor({ pack, settings = {} }: Rehearsal, firstWords = ''): VisitSettings {
  const usual = defaultSettings(pack);
  const written: Language | undefined = pack.persona.languages.find((language) =>
    isWrittenIn(firstWords, language),
  );
  return {
    ...usual,
    ...settings,
    language: settings.language ?? written ?? usual.language,
    followsLanguage: settings.language === undefined,
  };
}
