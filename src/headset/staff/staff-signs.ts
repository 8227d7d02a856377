import type { HeadsetStatus, VisitStatus } from '../../protocol/floor-messages.ts';
import type { PageNotice } from '../boards/paint-notice.ts';
import type { Station } from '../station/station.ts';
import { Sign } from './sign.ts';
import type { StaffDesk } from './staff-desk.ts';
import {
  evacuationNotice,
  pauseNotice,
  type StaffText,
  sharingQuestion,
  textNotice,
} from './staff-notices.ts';

/** A text or a question that nobody answers goes away, so that it cannot hide a visit. */
const PATIENCE_S = 30;

/** Decides which of the staff's notices the visitor sees. The most urgent has the sign. */
export class StaffSigns {
  textState: HeadsetStatus['text'] = null;
  readonly #station: Station;
  readonly #desk: StaffDesk;
  readonly #sign: Sign;
  #text: StaffText | undefined;
  #shownKey = '';
  #shownS = 0;
  #onTimeUp: (() => void) | undefined;

  constructor(station: Station, desk: StaffDesk) {
    this.#station = station;
    this.#desk = desk;
    this.#sign = new Sign(station.panels, station.pointers);
    station.object.add(this.#sign.object);
    station.transcript.subscribe(() => this.refresh());
  }

  showText(text: StaffText): void {
    this.#text = text;
    this.textState = 'shown';
    this.#shownS = 0;
  }

  forgetText(): void {
    this.#text = undefined;
    this.textState = null;
  }

  answerSharing(sharing: VisitStatus['sharing']): void {
    if (this.#desk.visit) this.#desk.visit.sharing = sharing;
    this.#answered();
  }

  /** Paints only if there is something else to show. */
  refresh(): void {
    const { isPaused, standing, visit } = this.#desk;
    const { halt, directions } = standing.now.gallery;
    const { language } = this.#station.transcript.snapshot();
    const key = JSON.stringify([language, isPaused, halt, directions, this.#text, visit?.sharing]);
    if (key === this.#shownKey) return;
    this.#shownKey = key;
    this.#shownS = 0;
    this.#onTimeUp = undefined;
    this.#sign.show(this.#choose(), isPaused);
  }

  update(deltaS: number): void {
    this.#sign.update(deltaS);
    this.#shownS += deltaS;
    if (this.#shownS > PATIENCE_S) this.#onTimeUp?.();
  }

  #choose(): PageNotice | undefined {
    const { isPaused, standing, visit } = this.#desk;
    const { halt, directions } = standing.now.gallery;
    const { language } = this.#station.transcript.snapshot();
    if (halt === 'evacuate') {
      const { languages } = this.#station.exhibit.pack.persona;
      return evacuationNotice([...new Set([language, ...languages])], directions);
    }
    if (this.#text) {
      this.#onTimeUp = () => this.#closeText('unread');
      return textNotice(language, this.#text, () => this.#closeText('read'));
    }
    if (visit?.sharing === 'asked') {
      this.#onTimeUp = () => this.answerSharing('hidden');
      return sharingQuestion(language, (isAllowed) => this.answerSharing(isAllowed ? 'allowed' : 'declined'));
    }
    return isPaused ? pauseNotice(language) : undefined;
  }

  #closeText(state: 'read' | 'unread'): void {
    this.#text = undefined;
    this.textState = state;
    this.#answered();
  }

  #answered(): void {
    this.refresh();
    this.#desk.reporter.now();
  }
}
