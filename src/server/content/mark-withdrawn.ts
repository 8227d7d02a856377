import { setValue } from '../../content/edit/edit-yaml.ts';
import { findFacts } from './find-facts.ts';
import type { Changes, Texts } from './texts.ts';

/** The edits that withdraw those of the facts that the texts hold. */
export function markWithdrawn(texts: Texts, factIds: string[]): Changes {
  const changes = new Map<string, string>();
  for (const id of factIds) {
    for (const { path, keys, fact } of findFacts(texts, id)) {
      if (fact.id !== id || fact.withdrawn) continue;
      changes.set(path, setValue(changes.get(path) ?? texts.get(path) ?? '', [...keys, 'withdrawn'], 'true'));
    }
  }
  return changes;
}
