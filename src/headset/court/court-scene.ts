import type { Pack } from '../../content/pack.ts';
import { sealsOf } from '../../engine/court/holdings.ts';
import { isSwitchedOn, seasonalOf } from '../../engine/court/switches.ts';
import { openOffer } from '../../engine/plan/asking.ts';
import { deliveryOf } from '../../engine/plan/part-content.ts';
import type { Slots } from '../../engine/plan/slots.ts';
import type { State } from '../../engine/state.ts';
import { dishOfSweets } from '../../stage/court/dish-of-sweets.ts';
import { playStamp } from '../../stage/court/stamp-sound.ts';
import type { Station } from '../station/station.ts';
import { CabinetView } from './cabinet-view.ts';
import { FictionTag } from './fiction-tag.ts';
import { IncenseTimer } from './incense-timer.ts';
import { SealLeaf } from './seal-leaf.ts';

/** On the near end of the long armrest. */
const SWEETS_PLACE = [0.68, 0.295, -1.27] as const;

/** What court life puts in the room. It draws the visit's state, and knows no rule by name. */
export class CourtScene {
  readonly #station: Station;
  readonly #pack: Pack;
  readonly #seals: SealLeaf;
  readonly #cabinet: CabinetView | undefined;
  readonly #timer: IncenseTimer;
  readonly #fiction: FictionTag;
  readonly #sweets: ReturnType<typeof dishOfSweets> | undefined;
  #stamped: string[];

  constructor(station: Station, state: State, sound: AudioNode | null) {
    const { pack, room } = station.exhibit;
    this.#station = station;
    this.#pack = pack;
    this.#seals = new SealLeaf(station, pack.court.seals, () => sound && playStamp(sound));
    this.#cabinet = isSwitchedOn(pack, state.settings, 'tokens') ? new CabinetView(station, pack) : undefined;
    this.#timer = new IncenseTimer(station);
    this.#fiction = new FictionTag(station);
    this.#stamped = sealsOf(pack, state).map(({ id }) => id);

    const seasonal = seasonalOf(pack, state.settings);
    room.setDaylight(seasonal?.light);
    this.#sweets = seasonal && dishOfSweets(seasonal.sweets);
    this.#sweets?.position.set(...SWEETS_PLACE);
    if (this.#sweets) station.object.add(this.#sweets);
  }

  show(state: State): void {
    const pack = this.#pack;
    const { speaking, asking, lastSaid, language } = state;
    const speaksOf = (slot: keyof Slots): boolean =>
      !!speaking?.parts.some((part) => part.kind === 'line' && slot in part.slots);

    const seals = sealsOf(pack, state);
    for (const [index, seal] of seals.entries()) {
      if (!this.#stamped.includes(seal.id)) this.#seals.stamp(seal, index + 1, language);
    }
    this.#stamped = seals.map(({ id }) => id);
    if (speaksOf('seals')) this.#seals.openAlbum(this.#stamped, language);
    else this.#seals.closeAlbum();

    const isTrading = !!openOffer(pack, state)?.choices.some(({ trade }) => trade);
    // It waits for her to come to it, and her desk is needed for the lessons.
    const isDue = this.#cabinet?.isOpen || !state.agenda.some(({ purpose }) => purpose === 'aside');
    this.#cabinet?.show(state, !state.lesson && ((isTrading && isDue) || speaksOf('stock')));
    this.#timer.show(state);

    const told = speaking ?? (asking && lastSaid.at(-1));
    this.#fiction.show(told && deliveryOf(pack, told.parts).fiction ? language : null);
  }

  update(deltaS: number): void {
    this.#seals.update(deltaS);
    this.#cabinet?.update(deltaS);
    this.#timer.update();
  }

  dispose(): void {
    for (const each of [this.#seals, this.#cabinet, this.#timer, this.#fiction]) each?.dispose();
    this.#sweets?.removeFromParent().geometry.dispose();
    this.#sweets?.material.dispose();
    this.#station.exhibit.room.setDaylight();
  }
}
