import type { Pack } from '../../content/pack.ts';
import type { Ware } from '../../content/schema/court.ts';
import type { Change, Trade } from '../../content/schema/rule.ts';
import { countOf } from '../rules/holds.ts';
import type { State } from '../state.ts';
import { givenMark, stockIn, waresHeld } from './holdings.ts';
import { seasonOf } from './switches.ts';

/** The wares that can be traded in this way now. She takes each gift once in a visit. */
export function tradable(pack: Pack, state: State, trade: Trade): Ware[] {
  if (trade === 'return') return waresHeld(pack, state);
  if (trade === 'give') return waresHeld(pack, state).filter(({ kind }) => kind === 'gift');
  return stockIn(pack, seasonOf(pack, state.settings)).filter(
    ({ id, price }) =>
      price <= countOf(state, 'tokens') && !state.marks.includes(id) && !state.marks.includes(givenMark(id)),
  );
}

/** The tokens that change hands. A refund is rounded down, so trading never makes any. */
export function priceOf({ court }: Pack, { price }: Ware, trade: Trade): number {
  if (trade === 'give') return 0;
  return trade === 'buy' ? price : Math.floor(price * court.refund);
}

/** A trade is ordinary changes to a number and to marks. */
export function tradeChange(pack: Pack, ware: Ware, trade: Trade): Change {
  const price = priceOf(pack, ware, trade);
  switch (trade) {
    case 'buy':
      return { add: { tokens: -price }, mark: [ware.id] };
    case 'return':
      return { add: { tokens: price }, unmark: [ware.id] };
    case 'give':
      return { unmark: [ware.id], mark: [givenMark(ware.id)] };
  }
}
