import { HEARTBEAT_MS, type HeadsetStatus } from '../../protocol/floor-messages.ts';
import type { Link } from '../link/link.ts';

const LEAST_GAP_S = 0.25;

/** Chromium's, which TypeScript's library leaves out. */
interface Battery extends EventTarget {
  level: number;
  charging: boolean;
}

/** Sends the headset's status soon after it changes, and now and then to show that it is awake. */
export class StatusReporter {
  readonly #link: Link;
  readonly #read: () => Omit<HeadsetStatus, 'battery'>;
  #battery: Battery | undefined;
  #isDue = false;
  #sinceS = 0;

  constructor(link: Link, read: () => Omit<HeadsetStatus, 'battery'>) {
    this.#link = link;
    this.#read = read;
    // Frames count the time too, since a browser may throttle a page's timers during an XR session.
    setInterval(() => document.hidden || this.now(), HEARTBEAT_MS);
    const { getBattery } = navigator as { getBattery?(): Promise<Battery> };
    getBattery?.call(navigator).then((battery) => {
      this.#battery = battery;
    }, console.warn);
  }

  readonly soon = (): void => {
    this.#isDue = true;
  };

  /** For a change that may come while no frame is drawn. */
  now(): void {
    this.#isDue = false;
    this.#sinceS = 0;
    if (!this.#link.status.connected) return;
    const known = this.#battery;
    const battery = known ? { percent: Math.round(100 * known.level), isCharging: known.charging } : null;
    this.#link.send({ type: 'floor', report: { kind: 'status', status: { ...this.#read(), battery } } });
  }

  update(deltaS: number): void {
    this.#sinceS += deltaS;
    if (this.#sinceS >= (this.#isDue ? LEAST_GAP_S : HEARTBEAT_MS / 1000)) this.now();
  }
}
