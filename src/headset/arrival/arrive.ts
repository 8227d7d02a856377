import type { Language } from '../../content/schema/scalars.ts';
import type { Audience } from '../../content/schema/vocabulary.ts';
import { type PageNotice, paintNotice } from '../boards/paint-notice.ts';
import type { Devices } from '../station/devices.ts';
import type { Station } from '../station/station.ts';
import { messagesIn } from '../words/messages-in.ts';
import { wordsIn } from '../words/words-in.ts';
import { awaitAnswer } from './await-answer.ts';
import {
  ageQuestion,
  comfortQuestion,
  consentQuestion,
  languageQuestion,
  noticesQuestion,
} from './questions.ts';
import { teachPointing } from './teach-pointing.ts';
import { teachSpeaking } from './teach-speaking.ts';

/** What one visitor chose, or what is safe where they did not. */
export interface Choices {
  language: Language;
  audience: Audience;
  /** Their words may go to Claude. */
  consents: boolean;
  /** Their words may be kept. */
  keeps: boolean;
  wantsSound: boolean;
  accessible: boolean;
}

/** Someone who has pressed nothing is moved along; someone who has is given time to read. */
const PATIENCE_MS = {
  question: { passive: 6000, active: 30_000 },
  reading: { passive: 12_000, active: 60_000 },
};

/** Takes one visitor from putting the headset on to the moment before her greeting. */
export async function arrive(
  station: Station,
  signal: AbortSignal,
  { context, microphone }: Devices,
  usualLanguage: Language,
): Promise<Choices> {
  const { pack, link } = station.exhibit;
  const { immersive } = station.pointers;
  // Whoever came in by a screen has just pressed a button there, and needs no lesson in it.
  let isActive = immersive ? await teachPointing(station, signal) : true;
  // The headset has settled on the head by now.
  station.seat.placeAgainIfMoved(station.pointers.head.position);
  if (microphone) await teachSpeaking(station, signal, context, microphone);

  async function ask<Answer>(
    kind: keyof typeof PATIENCE_MS,
    question: (answer: (answer: Answer) => void) => PageNotice,
  ): Promise<Answer | undefined> {
    const answer = await awaitAnswer<Answer>(station, signal, {
      patienceMs: PATIENCE_MS[kind][isActive ? 'active' : 'passive'],
      pose: (give) => void paintNotice(station.page, question(give)),
    });
    isActive = answer !== undefined;
    return answer;
  }

  const { name, languages } = pack.persona;
  const names = languages.map((each) => wordsIn(name, each)).join(' · ');
  const language =
    (await ask<Language>('question', (give) => languageQuestion(names, languages, give))) ?? usualLanguage;
  station.transcript.setLanguage(language);
  const words = messagesIn(language).arrival;

  const age = await ask<Audience>('question', (give) => ageQuestion(words, give));
  await ask<true>('reading', (give) => noticesQuestion(words, immersive, give));

  // Under 14 it is for a guardian to give, and someone who gave no age may be under 14.
  const mayConsent = age === 'adult' && link.status.claude;
  const consent = mayConsent && (await ask<boolean>('reading', (give) => consentQuestion(words, give)));

  let accessible = false;
  const listening = await ask<'sound' | 'captions'>('question', function comfort(give): PageNotice {
    const toggle = (): void => {
      accessible = !accessible;
      paintNotice(station.page, comfort(give));
    };
    return comfortQuestion(words, { isOn: accessible, toggle }, give);
  });

  return {
    language,
    audience: age ?? 'adult',
    consents: consent === true,
    keeps: false,
    wantsSound: listening !== 'captions',
    accessible,
  };
}
