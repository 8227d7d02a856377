import { findActivity } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Language } from '../../content/schema/scalars.ts';
import { TIERS, type Tier } from '../../engine/narrate/line.ts';
import type { Move } from '../../engine/understand/move.ts';
import type { Clock } from '../../engine/visit/clock.ts';
import type { Notice } from '../../engine/visit/notice.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import { type Caption, FLOOR_LIMITS, type VisitStatus } from '../../protocol/floor-messages.ts';

/** Some lines are the curator's at any tier, so the tier that staff see is the highest of this many. */
const LINES_FOR_TIER = 8;

/** A visit as staff may see it and steer it. What they may not see is dropped here, in the headset. */
export class AttendedVisit {
  readonly id: string;
  readonly #pack: Pack;
  readonly #visit: Visit;
  readonly #clock: Clock;
  readonly #beganMs: number;
  #sharing: VisitStatus['sharing'] = 'hidden';
  #caption: Caption | null = null;
  #tiers: Tier[] = [];

  constructor(id: string, pack: Pack, visit: Visit, clock: Clock) {
    this.id = id;
    this.#pack = pack;
    this.#visit = visit;
    this.#clock = clock;
    this.#beganMs = clock.nowMs();
  }

  get sharing(): VisitStatus['sharing'] {
    return this.#sharing;
  }

  set sharing(sharing: VisitStatus['sharing']) {
    if (this.#sharing === 'allowed') this.#caption = null;
    this.#sharing = sharing;
  }

  get status(): VisitStatus {
    const { view, state } = this.#visit;
    const { lengthMs, audience, accessible } = state.settings;
    const plannedS = (lengthMs - (this.#clock.nowMs() - this.#beganMs)) / 1000;
    const leftS = view.phase === 'closing' ? Math.min(plannedS, this.#pack.visit.seconds.closing) : plannedS;
    return {
      id: this.id,
      phase: view.phase,
      lesson: view.lesson && { activity: view.lesson.activity, step: view.lesson.step },
      lengthS: Math.round(lengthMs / 1000),
      leftS: view.ended ? 0 : Math.max(0, Math.round(leftS)),
      tier: TIERS.find((tier) => this.#tiers.includes(tier)) ?? 'script',
      audience,
      accessible,
      canRewind: state.snapshot !== null && view.phase === 'engagement',
      isHeld: state.held,
      sharing: this.#sharing,
      caption: this.#caption,
    };
  }

  notice(notice: Notice): void {
    if (notice.type === 'heard' && notice.text !== '') this.#show('visitor', notice.text, true);
    if (notice.type !== 'line' || notice.line.filler) return;
    const { line } = notice;
    this.#tiers = [...this.#tiers, line.tier].slice(-LINES_FOR_TIER);
    this.#show('host', line.text, line.personal || this.#isAboutVisitor());
  }

  skip(): void {
    this.#make({ kind: this.#visit.view.lesson ? 'skip' : 'go-on' });
  }

  /** Lets her go on after she has stopped for a visitor in distress. */
  release(): void {
    if (this.#visit.state.held) this.#make({ kind: 'go-on' });
  }

  rewind(): void {
    if (this.status.canRewind) this.#visit.rewind();
  }

  end(): void {
    if (this.#visit.view.phase !== 'closing') this.#visit.finish();
  }

  changeLanguage(toLanguage: Language): void {
    if (toLanguage !== this.#visit.view.language) this.#make({ kind: 'change-language', toLanguage });
  }

  #make(move: Omit<Move, 'sentiment'>): void {
    this.#visit.make({ ...move, sentiment: 'neutral' });
  }

  /** Even a prepared line gives away what was asked or written, and so do her remarks and her summing-up. */
  #isAboutVisitor(): boolean {
    const { view, state } = this.#visit;
    const { lesson, phase } = view;
    if (state.speaking?.purpose !== 'plan' || phase === 'closing') return true;
    if (!lesson)
      return state.speaking.parts.some((part) => part.kind === 'line' && part.id.includes('recall'));
    return findActivity(this.#pack, lesson.activity)?.kind === 'letter' && lesson.step !== 'demonstrate';
  }

  #show(by: Caption['by'], text: string, isPrivate: boolean): void {
    const isHidden = isPrivate && this.#sharing !== 'allowed';
    this.#caption = { by, text: isHidden ? null : text.slice(0, FLOOR_LIMITS.captionLength) };
  }
}
