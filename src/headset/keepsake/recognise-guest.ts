import type { Recognition } from '../../protocol/keepsake-desk.ts';
import { awaitAnswer } from '../arrival/await-answer.ts';
import type { Guest } from '../hosting/attachment.ts';
import { wordsIn } from '../words/words-in.ts';
import { askWhoHas, type CodeTrouble } from './ask-server.ts';
import { type KeypadState, paintKeypad } from './paint-keypad.ts';
import { WORDS } from './words.ts';

/** For each key, so that a slow typist is never cut off. */
const PATIENCE_MS = 45_000;

/** Takes the code that staff entered, or else has the visitor type theirs. Undefined for a first visit. */
export async function recogniseGuest({ station, signal, choices }: Guest): Promise<Recognition | undefined> {
  if (!choices.returnCode && !choices.hasCode) return undefined;
  const words = wordsIn(WORDS, choices.language).keypad;
  const state: KeypadState = { typed: choices.returnCode ?? '', trouble: null };
  let isReady = choices.returnCode !== undefined;
  for (;;) {
    if (isReady) {
      const found: Recognition | CodeTrouble = await askWhoHas(state.typed);
      if (typeof found === 'object') return found;
      state.trouble = found;
    }
    const pressed = await awaitAnswer<'key' | 'enter' | 'skip'>(station, signal, {
      patienceMs: PATIENCE_MS,
      pose: (answer) => void paintKeypad(station.page, words, state, answer),
    });
    if (pressed === undefined || pressed === 'skip') return undefined;
    isReady = pressed === 'enter';
    state.trouble = null;
  }
}
