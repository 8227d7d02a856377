import type { Pack } from '../../content/pack.ts';
import type { Slots } from '../plan/slots.ts';
import { countOf, type Occasion } from '../rules/holds.ts';
import type { State } from '../state.ts';
import { sealsOf, stockIn, titleSealOf, waresHeld } from './holdings.ts';
import { seasonOf } from './switches.ts';

function idsOf(things: { id: string }[]): string[] | undefined {
  return things.length > 0 ? things.map(({ id }) => id) : undefined;
}

/** What any line may speak of. A variant that needs one of these is not used while it is undefined. */
export function courtSlots(pack: Pack, state: State, { thing }: Occasion): Slots {
  return {
    title: titleSealOf(pack, state)?.id,
    thing,
    tokens: countOf(state, 'tokens') || undefined,
    stock: idsOf(stockIn(pack, seasonOf(pack, state.settings))),
    held: idsOf(waresHeld(pack, state)),
    seals: idsOf(sealsOf(pack, state)),
  };
}
