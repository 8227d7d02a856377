import { v4 as randomUuid } from 'uuid';
import { Listeners } from '../../engine/visit/listeners.ts';
import {
  type Command,
  FLOOR_LIMITS,
  type FloorAlert,
  type HeadsetStage,
  type HeadsetStatus,
} from '../../protocol/floor-messages.ts';
import type { Station } from '../station/station.ts';
import type { AttendedVisit } from './attended-visit.ts';
import { MirrorSender } from './mirror-sender.ts';
import { StaffSigns } from './staff-signs.ts';
import { StandingOrders } from './standing-orders.ts';
import { StatusReporter } from './status-reporter.ts';

/** A blink of the network changes nothing. After this long, the headset runs by itself. */
const SERVER_GRACE_S = 30;

/** The headset's side of the floor: it obeys the staff, and tells them how things stand. */
export class StaffDesk {
  readonly standing = new StandingOrders(localStorage);
  readonly signs: StaffSigns;
  readonly reporter: StatusReporter;
  readonly mirror: MirrorSender;
  visit: AttendedVisit | undefined;
  /** How staff have asked for the coming visit to begin: with its questions, or now. */
  start: 'unasked' | 'asked' | 'now' = 'unasked';
  isMuted = false;
  readonly #station: Station;
  readonly #changes = new Listeners<void>();
  #stage: HeadsetStage = 'door';
  #isPausedAlone = false;
  #lastVisit: string | null = null;
  #alerts: HeadsetStatus['alerts'] = [];
  #serverlessS = 0;

  constructor(station: Station) {
    const { link } = station.exhibit;
    this.#station = station;
    this.reporter = new StatusReporter(link, () => this.#status());
    this.signs = new StaffSigns(station, this);
    this.mirror = new MirrorSender(station);
    this.standing.onChange(() => {
      this.mirror.startAfresh();
      this.#changed();
    });
    link.onStatus(() => this.reporter.now());
    link.onOrder((order) => {
      if (order.kind === 'standing') this.standing.take(order.standing);
      else this.#obey(order);
    });
    this.reporter.now();
  }

  get isPaused(): boolean {
    return this.#isPausedAlone || this.standing.now.gallery.halt !== 'none';
  }

  /** Staff have given an order, or the headset has come to another stage. */
  onChange(listener: () => void): () => void {
    return this.#changes.add(listener);
  }

  enter(stage: Exclude<HeadsetStage, 'door' | 'visiting'>): void {
    if (stage === 'waiting' || this.start === 'asked') this.start = 'unasked';
    this.#stage = stage;
    this.#changed();
  }

  /** `booking` is the id of the one that shaped it, which shapes no other. */
  attend(visit: AttendedVisit, booking: string | undefined): void {
    this.visit = visit;
    this.#stage = 'visiting';
    this.start = 'unasked';
    if (booking) this.standing.usedBooking = booking;
    this.#changed();
  }

  endVisit(): void {
    this.#lastVisit = this.visit?.id ?? this.#lastVisit;
    this.visit = undefined;
    this.enter('waiting');
  }

  /** Drops whatever staff did for the visitor who has gone. */
  forgetVisitor(): void {
    this.#isPausedAlone = false;
    this.isMuted = false;
    this.signs.forgetText();
    this.#changed();
  }

  raise(kind: FloorAlert): void {
    this.#alerts = [...this.#alerts, { id: randomUuid(), kind }].slice(-FLOOR_LIMITS.alerts);
    this.reporter.now();
  }

  update(deltaS: number): void {
    const wasInGrace = this.#serverlessS < SERVER_GRACE_S;
    this.#serverlessS = this.#station.exhibit.link.status.connected ? 0 : this.#serverlessS + deltaS;
    if (wasInGrace && this.#serverlessS >= SERVER_GRACE_S) {
      this.#isPausedAlone = false;
      this.isMuted = false;
      this.standing.loseServer();
    }
    this.signs.update(deltaS);
    this.reporter.update(deltaS);
    if (this.standing.now.isWatched) this.mirror.update(deltaS, this.visit?.sharing === 'allowed');
  }

  #obey(command: Command): void {
    const { visit } = this;
    switch (command.kind) {
      case 'start':
        if (this.#stage === 'waiting') this.start = 'asked';
        break;
      case 'start-now':
        if (this.#stage !== 'door' && !visit) this.start = 'now';
        break;
      case 'pause':
        this.#isPausedAlone = this.#stage !== 'door' && this.#stage !== 'waiting';
        break;
      case 'resume':
        if (!this.#isPausedAlone) visit?.release();
        this.#isPausedAlone = false;
        break;
      case 'mute':
      case 'unmute':
        this.isMuted = command.kind === 'mute';
        break;
      case 'skip':
      case 'rewind':
      case 'end':
        this.#isPausedAlone = false;
        visit?.[command.kind]();
        break;
      case 'language':
        visit?.changeLanguage(command.language);
        break;
      case 'recentre':
        this.#station.seat.placeAgain();
        break;
      case 'next':
        this.start = 'unasked';
        this.#station.onLeave?.('staff');
        break;
      case 'ask-to-share':
        // A visitor who has said no is not asked again.
        if (visit?.sharing === 'hidden') visit.sharing = 'asked';
        break;
      case 'text':
      case 'stock-text':
        this.signs.showText(command);
        break;
      default:
        command satisfies never;
    }
    this.#changed();
  }

  #changed(): void {
    this.#station.clock.setPaused(this.isPaused);
    this.signs.refresh();
    this.#changes.tell();
    this.reporter.now();
  }

  #status(): Omit<HeadsetStatus, 'battery'> {
    return {
      stage: this.#stage,
      language: this.#station.transcript.snapshot().language,
      content: this.#station.exhibit.pack.version,
      isPaused: this.isPaused,
      isMuted: this.isMuted,
      text: this.signs.textState,
      visit: this.visit?.status ?? null,
      lastVisit: this.#lastVisit,
      usedBooking: this.standing.usedBooking,
      alerts: this.#alerts,
    };
  }
}
