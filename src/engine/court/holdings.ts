import type { Pack } from '../../content/pack.ts';
import type { Seal, Ware } from '../../content/schema/court.ts';
import type { State } from '../state.ts';

// A seal that is earned and a ware that is held are each a mark of the same id.

/** In the order earned. */
export function sealsOf({ court }: Pack, { marks }: State): Seal[] {
  return marks.flatMap((mark) => court.seals.find(({ id }) => id === mark) ?? []);
}

/** The seal by whose title she addresses the visitor. */
export function titleSealOf({ court }: Pack, { marks }: State): Seal | undefined {
  return court.seals.findLast(({ id, title }) => title && marks.includes(id));
}

/** In the order bought. */
export function waresHeld({ court }: Pack, { marks }: State): Ware[] {
  return marks.flatMap((mark) => court.wares.find(({ id }) => id === mark) ?? []);
}
