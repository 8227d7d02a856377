import { setImmediate as nextTick } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Pack } from '../../content/pack.ts';
import type { Narrator } from '../../engine/narrate/narrator.ts';
import { atWork } from '../../engine/plan/position.ts';
import { defaultSettings } from '../../engine/settings.ts';
import type { Understand } from '../../engine/understand/move.ts';
import type { Notice } from '../../engine/visit/notice.ts';
import { Visit } from '../../engine/visit/visit.ts';
import { ScriptedVisitor } from '../../evaluate/scripted-visitor.ts';
import { SimulatedClock } from '../../evaluate/simulated-clock.ts';
import { instantVoice } from '../../evaluate/voices.ts';
import { systemClock } from '../../models/system-clock.ts';
import type { RehearsalAct, RehearsalStart, RehearsalTurn } from '../../protocol/studio-rehearsal.ts';
import { Transcript } from './transcript.ts';

/** The farthest step is about ten turns in. */
const MOST_TURNS_TO_ARRIVE = 60;
const ONWARD_CARDS = ['yes', 'option', 'go-on'];

interface Parts {
  pack: Pack;
  understand: Understand;
  narrators: Narrator[];
}

/** A real visit in which a curator plays the visitor. Its clock moves only when they keep silent. */
export class DraftVisit {
  readonly #pack: Pack;
  readonly #from: RehearsalStart['from'];
  readonly #clock = new SimulatedClock();
  readonly #visit: Visit;
  readonly #visitor: ScriptedVisitor;
  readonly #transcript: Transcript;
  readonly #turns = new PQueue({ concurrency: 1 });
  #hasArrived = false;

  constructor({ pack, understand, narrators }: Parts, { language, audience, from }: RehearsalStart) {
    const usual = defaultSettings(pack);
    const activities = 'activity' in from ? [from.activity] : usual.activities;
    this.#pack = pack;
    this.#from = from;
    this.#visit = new Visit({
      pack,
      understand,
      narrators: narrators.map((narrator) => this.#onceArrived(narrator)),
      settings: { ...usual, language, audience, activities },
      clock: this.#clock,
      modelClock: systemClock,
      voice: instantVoice,
      wordsOnly: true,
    });
    this.#visitor = new ScriptedVisitor(pack, this.#visit, { clock: null });
    this.#transcript = new Transcript(pack, this.#visit);
    this.#visit.onNotice((notice) => {
      this.#hasArrived ||= this.#isArrival(notice);
      if (this.#hasArrived) this.#transcript.note(notice);
    });
  }

  /** Plays the visit unheard as far as the chosen step. Undefined if it never gets there. */
  async begin(): Promise<RehearsalTurn | undefined> {
    this.#visit.begin();
    let turn = await this.#herTurn();
    for (let count = 0; !this.#hasArrived && !turn.ended && count < MOST_TURNS_TO_ARRIVE; count++) {
      const card = turn.cards.find(({ kind }) => ONWARD_CARDS.includes(kind));
      if ('phase' in this.#from && this.#from.phase === 'closing') this.#visit.finish();
      else if (turn.mayAttempt) await this.#do({ type: 'attempt', quality: 'good' });
      else await this.#do(card ? { type: 'choose', card: card.id } : { type: 'keep-silent' });
      turn = await this.#herTurn();
    }
    return this.#hasArrived ? turn : undefined;
  }

  act(act: RehearsalAct): Promise<RehearsalTurn> {
    return this.#turns.add(() => this.#do(act).then(() => this.#herTurn()), { throwOnTimeout: true });
  }

  stop(): void {
    this.#visit.stop();
  }

  async #do(act: RehearsalAct): Promise<void> {
    const visit = this.#visit;
    switch (act.type) {
      case 'say':
        await visit.hear(act.words);
        return;
      case 'choose':
        for (const card of visit.view.cards.filter(({ id }) => id === act.card)) visit.choose(card);
        return;
      case 'attempt':
        if (atWork(this.#pack, visit.state)) await this.#visitor.take({ attempt: act.quality });
        return;
      case 'keep-silent':
        this.#clock.advance();
        return;
      default:
        act satisfies never;
    }
  }

  async #herTurn(): Promise<RehearsalTurn> {
    await this.#visit.settled();
    await this.#visitor.untilListening();
    await nextTick();
    const { view, state } = this.#visit;
    const mayAttempt = atWork(this.#pack, state) !== undefined;
    return { entries: this.#transcript.take(), cards: view.cards, mayAttempt, ended: view.ended };
  }

  #isArrival(notice: Notice): boolean {
    const from = this.#from;
    if ('activity' in from && from.step !== 'offer')
      return notice.type === 'step' && notice.step === from.step;
    return notice.type === 'phase' && notice.phase === ('phase' in from ? from.phase : 'engagement');
  }

  /** No model is paid for the lines on the way. */
  #onceArrived(narrator: Narrator): Narrator {
    return { ...narrator, isUp: () => this.#hasArrived && (narrator.isUp?.() ?? true) };
  }
}
