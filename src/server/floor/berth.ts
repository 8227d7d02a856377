import { randomUUID } from 'node:crypto';
import { RateLimiter } from 'limiter';
import type { FloorCard } from '../../protocol/floor.ts';
import {
  type Booking,
  type Command,
  type FloorReport,
  HEARTBEAT_MS,
  type HeadsetStatus,
  type Order,
} from '../../protocol/floor-messages.ts';
import type { Headset } from '../../protocol/pairing.ts';
import type { Services } from '../services.ts';
import { Alerts } from './alerts.ts';
import type { Gallery } from './gallery.ts';
import type { StaffSocket } from './staff-socket.ts';

const ASLEEP_AFTER_MS = 2.5 * HEARTBEAT_MS;
/** A guardian's consent must not lie in wait for some other child. */
export const BOOKING_LIFE_MS = 30 * 60 * 1000;

/** Ten times what a watched headset sends. Any more are dropped, and the next status makes up for them. */
const REPORTS_PER_SECOND = 150;

type Send = (order: Order) => void;

/** One headset's socket, for as long as it is open. */
export interface Presence {
  receive(report: FloorReport): void;
  leave(): void;
}

/** One paired headset's place on the floor. It outlasts the socket, since a headset sleeps when put down. */
export class Berth {
  headset: Headset;
  readonly alerts: Alerts;
  readonly #services: Services;
  readonly #gallery: Gallery;
  readonly #onChange: () => void;
  /** A reloaded page may connect before its old socket is known to be dead. The last is the headset. */
  #sockets: Send[] = [];
  readonly #watchers = new Set<StaffSocket>();
  #status: FloorCard['status'] = null;
  #statusAtMs = 0;
  #isAsleep = false;
  #booking: { id: string; answers: Booking; atMs: number } | null = null;
  #usedBy: string | null = null;
  #cleanedAfter: string | null = null;

  constructor(services: Services, gallery: Gallery, headset: Headset, onChange: () => void) {
    this.headset = headset;
    this.alerts = new Alerts(services, headset.id);
    this.#services = services;
    this.#gallery = gallery;
    this.#onChange = onChange;
  }

  get card(): FloorCard {
    const status = this.#status;
    const isLive = this.#isAsleep ? 'asleep' : 'live';
    return {
      id: this.headset.id,
      name: this.headset.name,
      connection: this.#sockets.length > 0 ? isLive : 'lost',
      status,
      statusAtMs: this.#statusAtMs,
      alerts: this.alerts.open,
      booking: this.#booking?.answers ?? null,
      needsCleaning: !status?.visit && this.#usedBy !== this.#cleanedAfter,
      hasStaleContent: status !== null && status.content !== this.#services.content.current.version,
    };
  }

  join(send: Send): Presence {
    this.#sockets.push(send);
    this.#isAsleep = false;
    this.#onChange();
    const allowance = new RateLimiter({ tokensPerInterval: REPORTS_PER_SECOND, interval: 'second' });
    let isListening = false;
    return {
      receive: (report): void => {
        if (!allowance.tryRemoveTokens(1)) return;
        // A headset connects while it is still loading the room, and can obey only once it reports.
        if (!isListening) this.tellStanding();
        isListening = true;
        if (report.kind === 'status') this.alerts.take(report.status.alerts);
        if (send !== this.#sockets.at(-1)) this.#onChange();
        else if (report.kind === 'status') this.#take(report.status);
        else for (const watcher of this.#watchers) watcher.send(JSON.stringify(report.frame));
      },
      leave: (): void => {
        this.#sockets = this.#sockets.filter((each) => each !== send);
        // What a visitor let be seen was for the moment, and must not linger on a card.
        if (this.#status?.visit) this.#status.visit.caption = null;
        this.tellStanding();
      },
    };
  }

  /** Returns false if the headset is not there to be told. */
  command(command: Command): boolean {
    const send = this.#sockets.at(-1);
    send?.(command);
    return send !== undefined;
  }

  book(answers: Booking): void {
    const isEmpty = Object.keys(answers).length === 0;
    this.#booking = isEmpty ? null : { id: randomUUID(), answers, atMs: Date.now() };
    this.tellStanding();
  }

  markCleaned(): void {
    this.#cleanedAfter = this.#usedBy;
    this.#onChange();
  }

  acknowledge(alertId: string): ReturnType<Alerts['acknowledge']> {
    this.#onChange();
    return this.alerts.acknowledge(alertId);
  }

  /** The headset sends poses only while somebody watches. Returns the call that stops. */
  watch(watcher: StaffSocket): () => void {
    this.#watchers.add(watcher);
    this.tellStanding();
    return () => {
      this.#watchers.delete(watcher);
      this.tellStanding();
    };
  }

  tellStanding(): void {
    const { court, scriptOnly, linesDays, visitDays } = this.#services.settings.now;
    const gallery = this.#gallery.orders;
    const retention = { linesDays, visitDays };
    const common = { gallery, court, scriptOnly, retention, booking: null, isWatched: false };
    const booking = this.#booking && { id: this.#booking.id, answers: this.#booking.answers };
    const own = { ...common, booking, isWatched: this.#watchers.size > 0 };
    for (const send of this.#sockets)
      send({ kind: 'standing', standing: send === this.#sockets.at(-1) ? own : common });
    this.#onChange();
  }

  /** Called every few seconds, for what changes by time alone. */
  sweep(nowMs: number): void {
    if (this.#booking && nowMs - this.#booking.atMs > BOOKING_LIFE_MS) this.book({});
    if (this.#isAsleep || !this.#status || nowMs - this.#statusAtMs < ASLEEP_AFTER_MS) return;
    this.#isAsleep = true;
    this.#onChange();
  }

  #take({ alerts: _, usedBooking, ...status }: HeadsetStatus): void {
    this.#status = status;
    this.#statusAtMs = Date.now();
    this.#isAsleep = false;
    this.#usedBy = status.visit?.id ?? status.lastVisit ?? this.#usedBy;
    if (this.#booking?.id === usedBooking) {
      const detail = `headset ${this.headset.name}, visit ${this.#usedBy}`;
      if (this.#booking.answers.guardian && status.visit)
        this.#services.audit.note({ name: this.headset.name }, 'guardian-consent-used', detail);
      this.book({});
    }
    this.#onChange();
  }
}
