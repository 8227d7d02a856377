import type { Object3D } from 'three';
import type { Box } from '../../stage/text/draw-text.ts';
import type { Pointer } from '../input/pointer.ts';
import { Panel, type PanelHit, type PanelOptions } from './panel.ts';
import type { Area, Button } from './sheet.ts';

/** A pinch drags the ray a little as it opens, so a release this near its button still counts. */
const SLIP_MM = 30;
const POINTED_LIGHT = 0.12;
const PRESSED_LIGHT = 0.4;

/** What one panel says and offers, for those who do not use the scene. */
export interface Painted {
  id: number;
  /** Its words, apart from those on its buttons. */
  notes: string[];
  buttons: Button[];
}

const hit: PanelHit = { xMm: 0, yMm: 0, distanceM: 0 };

/** Makes panels, and works their buttons with whatever the visitor points with. */
export class Panels {
  /** Counts every press of a button, as a sign that somebody is there. */
  presses = 0;
  readonly #panels: Panel[] = [];
  readonly #held = new Map<Pointer, { panel: Panel; area: Area }>();
  readonly #listeners = new Set<() => void>();
  #painted: Painted[] | undefined;
  #modal: Panel | undefined;

  /** Of two panels under one ray, the later made has it. Dispose of a panel to be rid of it. */
  create(options: PanelOptions): Panel {
    const panel = new Panel(options, () => this.#changed());
    this.#panels.unshift(panel);
    return panel;
  }

  /** While there is one, no other panel can be pressed or is read out. */
  setModal(panel: Panel | undefined): void {
    this.#modal = panel;
    this.#changed();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** The panels that have something to press. It is the same array until one of them changes. */
  readonly snapshot = (): readonly Painted[] => {
    this.#painted ??= this.#modal
      ? [describe(this.#modal)]
      : this.#panels
          .toReversed()
          .map(describe)
          .filter(({ buttons }) => buttons.length > 0);
    return this.#painted;
  };

  press(button: Button): void {
    this.presses++;
    button.onPress?.();
  }

  update(deltaS: number, pointers: readonly Pointer[]): void {
    const gone = this.#panels.findIndex(isDisposed);
    if (gone >= 0) this.#panels.splice(gone, 1);
    for (const panel of this.#panels) panel.update(deltaS);
    for (const pointer of pointers) {
      if (this.#held.has(pointer)) this.#followPress(pointer);
      else if (pointer.tracked && !pointer.wasAtHand) this.#point(pointer);
    }
  }

  #changed(): void {
    this.#painted = undefined;
    for (const listener of this.#listeners) listener();
  }

  #isShutOut(panel: Panel): boolean {
    return this.#modal !== undefined && panel !== this.#modal;
  }

  #point(pointer: Pointer): void {
    for (const panel of this.#panels) {
      if (this.#isShutOut(panel)) continue;
      if (panel.areas.length === 0 || !isInView(panel.object) || !panel.meet(pointer.ray, hit)) continue;
      const area = panel.areas.findLast(isUnderHit);
      if (!area) continue;
      if (!pointer.claim(this, hit.distanceM) || !area.button) return;
      panel.light(area.box, POINTED_LIGHT);
      if (!pointer.justPressed) return;
      this.#held.set(pointer, { panel, area });
      pointer.pulse(0.3, 15);
      area.button.onHold?.(true);
      return;
    }
  }

  #followPress(pointer: Pointer): void {
    const held = this.#held.get(pointer);
    if (!held) return;
    const { panel, area } = held;
    const isOn = pointer.tracked && panel.meet(pointer.ray, hit) && holdsHit(area.box, SLIP_MM);
    if (isOn) pointer.claim(this, hit.distanceM);
    if (pointer.pressed) {
      if (isOn) panel.light(area.box, PRESSED_LIGHT);
      return;
    }
    this.#held.delete(pointer);
    area.button?.onHold?.(false);
    if (!isOn || this.#isShutOut(panel)) return;
    // The panel may have been repainted during a long press, and only a button that is still there acts.
    const current = panel.areas.find(({ button }) => button?.id === area.button?.id)?.button;
    if (current) this.press(current);
  }
}

function describe({ object, areas, words }: Panel): Painted {
  const buttons = areas.flatMap(({ button }) => (button?.onPress ? [button] : []));
  const notes = words.filter((text) => !buttons.some(({ label }) => label === text));
  return { id: object.id, notes, buttons };
}

function isDisposed(panel: Panel): boolean {
  return panel.disposed;
}

function isUnderHit(area: Area): boolean {
  return holdsHit(area.box, 0);
}

function holdsHit(box: Box, marginMm: number): boolean {
  const isAcross = Math.abs(hit.xMm - box.x - box.width / 2) <= box.width / 2 + marginMm;
  return isAcross && Math.abs(hit.yMm - box.y - box.height / 2) <= box.height / 2 + marginMm;
}

function isInView(object: Object3D): boolean {
  return object.visible && (object.parent ? isInView(object.parent) : object.type === 'Scene');
}
