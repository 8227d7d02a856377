import { findOffer } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Ware } from '../../content/schema/court.ts';
import type { Choice, Offer } from '../../content/schema/rule.ts';
import { tradable } from '../court/trade.ts';
import { holds } from '../rules/holds.ts';
import type { State } from '../state.ts';

/** An offer that a rule has opened. The plan stands still until it is answered. */
export interface Asking {
  offer: string;
  /** She has put the question, and need not put it again unless the talk strays. */
  isPut: boolean;
  /** How often the visitor has spoken of something else since. */
  digressions: number;
}

/** A choice that can be made now. One that trades goes by its ware's id. */
export interface OpenChoice {
  id: string;
  choice: Choice;
  ware?: Ware;
}

export function openOffer(pack: Pack, { asking }: State): Offer | undefined {
  return findOffer(pack, asking?.offer);
}

export function openChoices(pack: Pack, state: State): OpenChoice[] {
  return (openOffer(pack, state)?.choices ?? [])
    .filter(({ when }) => holds(when, pack, state))
    .flatMap((choice): OpenChoice[] =>
      choice.trade
        ? tradable(pack, state, choice.trade).map((ware) => ({ id: ware.id, choice, ware }))
        : [{ id: choice.id, choice }],
    );
}
