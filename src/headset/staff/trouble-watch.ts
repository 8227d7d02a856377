import { findActivity } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { MoveKind } from '../../content/schema/vocabulary.ts';
import type { VisitEvent } from '../../engine/event.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import type { FloorAlert } from '../../protocol/floor-messages.ts';

export const TROUBLE_LIMITS = {
  /** With no word, press or deed. Twice this for a visitor who asked for more time. */
  quietS: 120,
  /** Of an activity's usual time, spent trying with nothing done. */
  usualTimes: 1.4,
  lostTurnsInARow: 3,
  thinkingS: 30,
} as const;

const LOST_MOVES: MoveKind[] = ['unclear', 'foreign', 'help', 'too-long'];

/** Tells from how a visit goes that the visitor could use a person, though they have not asked for one. */
export class TroubleWatch {
  readonly #pack: Pack;
  readonly #visit: Visit;
  readonly #raise: (alert: FloorAlert) => void;
  #eventsSeen = 0;
  #quietS = 0;
  #thinkingS = 0;
  #lostTurns = 0;
  /** In an attempt: since it began or last got anywhere, and whether the visitor has tried since. */
  #fruitlessS = 0;
  #hasTried = false;
  #isStuck = false;

  constructor(pack: Pack, visit: Visit, raise: (alert: FloorAlert) => void) {
    this.#pack = pack;
    this.#visit = visit;
    this.#raise = raise;
  }

  /** Each alert is raised once, and again only after the trouble has cleared. */
  update(deltaS: number, isPressing: boolean): void {
    const { log, view, state } = this.#visit;
    for (; this.#eventsSeen < log.events.length; this.#eventsSeen++) this.#take(log.events[this.#eventsSeen]);
    if (view.ended || state.held) return;

    const patience = state.settings.accessible ? 2 : 1;
    const quietS = TROUBLE_LIMITS.quietS * patience;
    const wasQuiet = this.#quietS >= quietS;
    this.#quietS = isPressing ? 0 : this.#quietS + deltaS;
    if (!wasQuiet && this.#quietS >= quietS) this.#raise('quiet');

    const attempted = view.lesson?.step === 'attempt' && findActivity(this.#pack, view.lesson.activity);
    this.#fruitlessS = attempted ? this.#fruitlessS + deltaS : 0;
    this.#hasTried = !!attempted && (this.#hasTried || isPressing);
    this.#thinkingS = view.attitude === 'thinking' ? this.#thinkingS + deltaS : 0;
    const isStuck =
      (attempted &&
        this.#hasTried &&
        this.#fruitlessS > attempted.seconds.usual * TROUBLE_LIMITS.usualTimes * patience) ||
      this.#lostTurns >= TROUBLE_LIMITS.lostTurnsInARow ||
      this.#thinkingS > TROUBLE_LIMITS.thinkingS;
    if (isStuck && !this.#isStuck) this.#raise('stuck');
    this.#isStuck = isStuck;
  }

  #take(event: VisitEvent | undefined): void {
    if (event?.type !== 'move' && event?.type !== 'deed' && event?.type !== 'stir') return;
    this.#quietS = 0;
    if (event.type === 'stir') return;
    const isLost = event.type === 'move' && LOST_MOVES.includes(event.move.kind);
    this.#lostTurns = isLost ? this.#lostTurns + 1 : 0;
    this.#hasTried = isLost || (event.type === 'deed' && event.deed.kind === 'work');
    if (!this.#hasTried) this.#fruitlessS = 0;
  }
}
