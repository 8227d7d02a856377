import type { Fault } from '../problem.ts';
import { KEY_WORDS } from './words.ts';

/** What a key means. `keys` begins with the kind of file, such as `facts`, and has no indexes or ids. */
export function describeKey(keys: string[]): Fault | undefined {
  const key = keys.at(-1) ?? '';
  const names = [
    ...keys
      .slice(0, -1)
      .map((above) => `${above}.${key}`)
      .reverse(),
    key,
  ];
  const [en, ko] = KEY_WORDS[names.find((name) => Object.hasOwn(KEY_WORDS, name)) ?? ''] ?? [];
  return en && ko ? { en, ko } : undefined;
}
