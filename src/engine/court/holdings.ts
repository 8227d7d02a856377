import type { Pack } from '../../content/pack.ts';
import type { Seal, Ware } from '../../content/schema/court.ts';
import type { Season } from '../../content/schema/vocabulary.ts';
import type { State } from '../state.ts';

// A seal that is earned and a ware that is held are each a mark of the same id.

/** In the order earned. */
export function sealsOf({ court }: Pack, { marks }: State): Seal[] {
  return marks.flatMap((mark) => court.seals.find(({ id }) => id === mark) ?? []);
}

/** The seal by whose title she addresses the visitor. */
export function titleSealOf(pack: Pack, state: State): Seal | undefined {
  return sealsOf(pack, state).findLast(({ title }) => title);
}

/** In the order bought. */
export function waresHeld({ court }: Pack, { marks }: State): Ware[] {
  return marks.flatMap((mark) => court.wares.find(({ id }) => id === mark) ?? []);
}

export function stockIn({ court }: Pack, season: Season): Ware[] {
  return court.wares.filter(({ seasons }) => seasons?.includes(season) ?? true);
}

/** No id holds a slash, so no rule's own mark can be taken for this one. */
export function givenMark(ware: string): string {
  return `given/${ware}`;
}
