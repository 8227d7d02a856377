import { findFact, findLine } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Script } from '../../content/schema/line.ts';
import type { Part } from './brief.ts';

export type Delivery = Pick<Script, 'gesture' | 'mood' | 'thing' | 'verbatim' | 'fiction'>;

function deliveryOfPart(pack: Pack, part: Part): Delivery | undefined {
  if (part.kind === 'foreign-notice') return { verbatim: true };
  return part.kind === 'fact' ? findFact(pack, part.id) : findLine(pack, part.id);
}

/** The first gesture, mood and thing that any part names. One verbatim part makes the whole so. */
export function deliveryOf(pack: Pack, parts: Part[]): Delivery {
  const deliveries = parts.flatMap((part) => deliveryOfPart(pack, part) ?? []);
  return {
    gesture: deliveries.find((each) => each.gesture)?.gesture,
    mood: deliveries.find((each) => each.mood)?.mood,
    thing: deliveries.find((each) => each.thing)?.thing,
    verbatim: deliveries.some((each) => each.verbatim || each.fiction),
    fiction: deliveries.some((each) => each.fiction),
  };
}

/** The ids of the facts that the parts tell. */
export function factsOf(pack: Pack, parts: Part[]): string[] {
  const ids = parts.flatMap((part) => {
    if (part.kind === 'foreign-notice') return [];
    return part.kind === 'fact' ? part.id : (findLine(pack, part.id)?.facts ?? []);
  });
  return [...new Set(ids)];
}
