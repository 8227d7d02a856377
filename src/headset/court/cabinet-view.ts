import { Vector3 } from 'three';
import type { Pack } from '../../content/pack.ts';
import type { Ware } from '../../content/schema/court.ts';
import { givenMark, stockIn } from '../../engine/court/holdings.ts';
import { seasonOf } from '../../engine/court/switches.ts';
import { countOf } from '../../engine/rules/holds.ts';
import type { State } from '../../engine/state.ts';
import { CABINET, Cabinet, placeInCabinet } from '../../stage/court/cabinet.ts';
import { Parcels } from '../../stage/court/parcels.ts';
import { HOST_DESK } from '../../stage/layout.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import type { Station } from '../station/station.ts';
import type { Panel } from '../ui/panel.ts';
import type { Sheet } from '../ui/sheet.ts';
import { wordsIn } from '../words/words-in.ts';
import { WORDS } from './words.ts';

/** Above the cabinet, for the count of tokens. */
const PURSE = { widthMm: 160, heightMm: 40 };
const TAG = { widthMm: 80, heightMm: 30, riseMm: 122 };
const FRONT_MM = { width: CABINET.widthM * 1000, height: 305 };
/** Her gifts lie in a row on the long armrest, behind the sweets. */
const GIFTS = { first: new Vector3(0.63, 0.305, -1.4), step: new Vector3(0, 0, -0.09), turnRad: -0.5 };

/** The cabinet on her desk, with its stock and prices, and the gifts that she has been given. */
export class CabinetView {
  readonly #pack: Pack;
  readonly #cabinet = new Cabinet();
  readonly #stock = new Parcels('stock', CABINET.places);
  readonly #gifts = new Parcels('gifts', CABINET.places);
  readonly #tags: Panel;

  constructor(station: Station, pack: Pack) {
    this.#pack = pack;
    this.#tags = station.panels.create({
      name: 'cabinet-tags',
      widthMm: FRONT_MM.width,
      heightMm: FRONT_MM.height,
      distanceM: 0.8,
    });
    this.#tags.object.position.set(0, FRONT_MM.height / 2000, CABINET.depthM / 2 + 0.012);
    const { object } = this.#cabinet;
    object.position.set(HOST_DESK.x, HOST_DESK.y, HOST_DESK.z);
    object.add(this.#stock.object, this.#tags.object);
    station.object.add(object, this.#gifts.object);
  }

  get isOpen(): boolean {
    return this.#cabinet.isOpen;
  }

  show(state: State, isOpen: boolean): void {
    const pack = this.#pack;
    const isGiven = ({ id }: Ware): boolean => state.marks.includes(givenMark(id));
    this.#gifts.show(
      pack.court.wares.filter(isGiven).map(({ colour }, index) => ({
        colour,
        position: GIFTS.first.clone().addScaledVector(GIFTS.step, index),
        turnRad: GIFTS.turnRad * (index % 2),
      })),
    );
    this.#cabinet.isOpen = isOpen;
    if (!isOpen) {
      this.#tags.clear();
      return;
    }
    const shelved = stockIn(pack, seasonOf(pack, state.settings))
      .slice(0, CABINET.places)
      .map((ware, index, all) => ({
        ware,
        position: placeInCabinet(index, all.length),
        isHeld: state.marks.includes(ware.id),
      }))
      .filter(({ ware }) => !isGiven(ware));
    this.#stock.show(shelved.map(({ ware, position }) => ({ colour: ware.colour, position, turnRad: 0 })));
    const words = wordsIn(WORDS, state.language);
    this.#tags.paint((sheet) => {
      const purse = {
        x: (FRONT_MM.width - PURSE.widthMm) / 2,
        y: 0,
        width: PURSE.widthMm,
        height: PURSE.heightMm,
      };
      sheet.wash(purse, 'night');
      sheet.text(words.tokens(countOf(state, 'tokens')), purse, { size: 25, colour: COLOURS.gold });
      for (const { ware, position, isHeld } of shelved) {
        paintTag(sheet, position, isHeld ? words.held : `${ware.emblem} ${ware.price}`, isHeld);
      }
    });
  }

  update(deltaS: number): void {
    this.#cabinet.update(deltaS);
  }

  dispose(): void {
    for (const each of [this.#tags, this.#stock, this.#gifts, this.#cabinet]) each.dispose();
  }
}

function paintTag(sheet: Sheet, { x, y }: Vector3, text: string, isHeld: boolean): void {
  const box = {
    x: (FRONT_MM.width - TAG.widthMm) / 2 + x * 1000,
    y: FRONT_MM.height - y * 1000 - TAG.riseMm,
    width: TAG.widthMm,
    height: TAG.heightMm,
  };
  sheet.wash(box, isHeld ? 'ink' : 'paper');
  sheet.text(text, box, { size: 21, colour: isHeld ? COLOURS.gold : COLOURS.ink });
}
