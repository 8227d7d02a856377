import { findFact } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Fact } from '../../content/schema/fact.ts';
import { factsOf } from '../plan/part-content.ts';
import type { WordingRequest } from './narrator.ts';

const MOST_NEIGHBOURS = 3;

/** All that a model is told, and so all that it may say: the brief's facts and their neighbours. */
export function supportingFacts(pack: Pack, { parts, retracted }: WordingRequest): Fact[] {
  const own = factsOf(pack, parts).flatMap((id) => findFact(pack, id) ?? []);
  const neighbours = parts
    .flatMap((part) => (part.kind === 'fact' ? (findFact(pack, part.id)?.related ?? []) : []))
    .slice(0, MOST_NEIGHBOURS)
    .flatMap((id) => findFact(pack, id) ?? []);
  // A verbatim subject is never a model's to reword, not even in passing.
  return [...new Set([...own, ...neighbours])].filter(
    (fact) => !fact.verbatim && !retracted?.includes(fact.id),
  );
}
