import type { Pack } from './pack.ts';
import type { Activity } from './schema/activity.ts';
import type { Fact } from './schema/fact.ts';
import type { Script } from './schema/line.ts';
import type { Offer } from './schema/rule.ts';

const factIndexes = new WeakMap<Pack, Map<string, Fact>>();

export function findFact(pack: Pack, id: string): Fact | undefined {
  const index = factIndexes.get(pack) ?? new Map(pack.facts.map((fact) => [fact.id, fact]));
  factIndexes.set(pack, index);
  return index.get(id);
}

export function findLine(pack: Pack, id: string): Script | undefined {
  return Object.hasOwn(pack.lines, id) ? pack.lines[id] : undefined;
}

export function findActivity(pack: Pack, id: string | null | undefined): Activity | undefined {
  return pack.activities.find((activity) => activity.id === id);
}

export function findOffer(pack: Pack, id: string | undefined): Offer | undefined {
  return pack.offers.find((offer) => offer.id === id);
}
