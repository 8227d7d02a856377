import { ACTIVITY_WORDS } from './words/activity-words.ts';
import { HEARING_WORDS } from './words/hearing-words.ts';
import { PERSONA_WORDS } from './words/persona-words.ts';
import { RULE_WORDS } from './words/rule-words.ts';
import { SPEECH_WORDS } from './words/speech-words.ts';

const WORDS = new Map(
  [SPEECH_WORDS, PERSONA_WORDS, HEARING_WORDS, RULE_WORDS, ACTIVITY_WORDS].flatMap((words) =>
    Object.entries(words),
  ),
);

/** What a key means. `keys` begins with the kind of file, such as `facts`, and has no indexes or ids. */
export function describeKey(keys: string[]): { en: string; ko: string } | undefined {
  const key = keys.at(-1) ?? '';
  const names = keys.slice(0, -1).map((above) => `${above}.${key}`);
  const words = WORDS.get(names.findLast((name) => WORDS.has(name)) ?? key);
  return words && { en: words[0], ko: words[1] };
}
