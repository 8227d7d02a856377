import type { Pack } from '../content/pack.ts';
import type { Activity } from '../content/schema/activity.ts';
import type { Deed } from '../engine/deed.ts';
import { speakingMs } from '../engine/narrate/speaking-time.ts';
import type { Underway } from '../engine/plan/lesson.ts';
import { atWork, hasTag } from '../engine/plan/position.ts';
import { type Clock, sleep } from '../engine/visit/clock.ts';
import type { Card } from '../engine/visit/view.ts';
import type { Visit } from '../engine/visit/visit.ts';
import { judgeRow } from './judge-row.ts';
import { sampleAttempt } from './sample-attempt.ts';
import type { Attempt, VisitorStep } from './visitor-step.ts';

const TO_ANSWER_MS = 1500;
/** Visitors speak faster than she does, and none holds forth for long. */
const VISITOR_SPEECH = { pace: 1.3, longestMs: 8000 };
/** Often enough that she does not think them stuck. */
const SIGN_OF_WORK_MS = 5000;
const OPTIONS = { accessible: false };

export interface VisitorOptions {
  /** Null where nothing takes time, as in a terminal. */
  clock: Clock | null;
  /** Called with any slow work, which a simulated clock must wait for. */
  onWork?(work: Promise<unknown>): void;
}

/** Plays a visitor, a step at a time. */
export class ScriptedVisitor {
  readonly #pack: Pack;
  readonly #visit: Visit;
  readonly #options: VisitorOptions;
  readonly #over = new AbortController();

  constructor(pack: Pack, visit: Visit, options: VisitorOptions) {
    this.#pack = pack;
    this.#visit = visit;
    this.#options = options;
    visit.onNotice((notice) => notice.type === 'end' && this.#over.abort());
  }

  async take(step: VisitorStep): Promise<void> {
    if ('wait' in step) await this.#pause(step.wait * 1000);
    else if ('say' in step) await this.#say(step.say);
    else await this.#attempt(step.attempt);
  }

  /** Resolves with false if the visit ends first. */
  async untilListening(): Promise<boolean> {
    while (this.#visit.state.speaking && !this.#over.signal.aborted) await this.#nextListening();
    return !this.#over.signal.aborted;
  }

  #nextListening(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.#visit.onNotice(({ type }) => {
        if (type !== 'listening' && type !== 'end') return;
        stop();
        resolve();
      });
    });
  }

  async #pause(delayMs: number): Promise<void> {
    if (this.#options.clock) await sleep(this.#options.clock, delayMs, this.#over.signal);
  }

  async #say(words: string): Promise<void> {
    if (!(await this.untilListening())) return;
    this.#visit.stir();
    await this.#pause(
      Math.min(VISITOR_SPEECH.longestMs, TO_ANSWER_MS + speakingMs(words, VISITOR_SPEECH.pace)),
    );
    if (!this.#over.signal.aborted) await this.#visit.hear(words);
  }

  async #attempt(attempt: Attempt): Promise<void> {
    const suited = await this.#slowly(activitiesSuiting(this.#pack, attempt));
    while (await this.untilListening()) {
      const current = atWork(this.#pack, this.#visit.state);
      if (current && suited.includes(current.activity)) {
        return this.#work(current, attempt);
      }
      const hasAnswered = await this.#agree(suited);
      if (!hasAnswered) await this.#nextListening();
    }
  }

  /** Takes up an offer, or asks instead for the activity that the attempt is of. */
  async #agree(suited: Activity[]): Promise<boolean> {
    const { state, view } = this.#visit;
    // The last choice in an offer of court life always declines it.
    const option =
      view.cards.findLast(({ kind }) => kind === 'choice') ??
      view.cards.find(({ kind }) => kind === 'option');
    if (!option && !hasTag(state, 'for-yes-or-no')) return false;
    const isSuited = suited.some(({ id }) => id === (state.lesson?.activity ?? state.offered));
    const wanted = suited.find(({ id }) => !Object.hasOwn(state.outcomes, id));
    await this.#pause(TO_ANSWER_MS);
    if (option) this.#visit.choose(option);
    else if (!isSuited && wanted && !state.lesson) {
      this.#visit.make({ kind: 'choose-activity', sentiment: 'neutral', activity: wanted.id });
    } else this.#visit.make({ kind: isSuited || !state.lesson ? 'yes' : 'no', sentiment: 'neutral' });
    await this.#visit.settled();
    return true;
  }

  async #work({ lesson, activity }: Underway, attempt: Attempt): Promise<void> {
    const row = typeof attempt === 'string' ? await this.#slowly(sampleAttempt(activity, attempt)) : attempt;
    const verdict = await this.#slowly(judgeRow(activity, row, { ...OPTIONS, option: lesson.option }));
    if ('error' in verdict) throw new Error(verdict.error);
    const done =
      activity.kind === 'letter' ? (row as { done: string[] }).done : activity.tasks.map(({ id }) => id);

    for (const [index, task] of done.entries()) {
      const taskMs = (activity.seconds.usual * 1000) / done.length;
      for (let leftMs = taskMs; leftMs > 0; leftMs -= SIGN_OF_WORK_MS) {
        this.#visit.do({ kind: 'work', soFar: verdict });
        await this.#pause(Math.min(leftMs, SIGN_OF_WORK_MS));
      }
      if (!hasTag(this.#visit.state, 'for-work')) return;
      if (index < done.length - 1) this.#visit.do(deedFor(activity, task, this.#visit.view.cards));
    }
    this.#visit.do({ kind: 'finish', verdict });
  }

  #slowly<Result>(work: Promise<Result>): Promise<Result> {
    this.#options.onWork?.(work);
    return work;
  }
}

function deedFor(activity: Activity, task: string, cards: Card[]): Deed {
  const offered = cards.flatMap((card) => (card.kind === 'phrase' ? card.deed : []));
  const phrase = activity.tasks.find(({ id }) => id === task)?.phrases[0]?.id;
  const fallback: Deed = phrase ? { kind: 'phrase', task, phrase } : { kind: 'task', task };
  return offered.find((deed) => deed.kind === 'phrase' && deed.task === task) ?? fallback;
}

/** `good` and `poor` suit every activity. A row suits those whose judge can read it. */
export async function activitiesSuiting(pack: Pack, attempt: Attempt): Promise<Activity[]> {
  if (typeof attempt === 'string') return pack.activities;
  const verdicts = await Promise.all(pack.activities.map((activity) => judgeRow(activity, attempt, OPTIONS)));
  return pack.activities.filter((_, index) => !('error' in (verdicts[index] ?? {})));
}
