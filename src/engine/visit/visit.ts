import { stringify } from 'safe-stable-stringify';
import { findFact } from '../../content/lookup.ts';
import type { Deed } from '../deed.ts';
import type { Happening, VisitEvent } from '../event.ts';
import { isForbidden } from '../gate/check-sentence.ts';
import type { Line } from '../narrate/line.ts';
import { expectationOf } from '../plan/expectation-of.ts';
import { mayTell } from '../plan/retract.ts';
import type { VisitLog } from '../replay.ts';
import type { VisitSettings } from '../settings.ts';
import type { State } from '../state.ts';
import { step } from '../step.ts';
import type { Move, Understand, Understanding } from '../understand/move.ts';
import { questionCard } from './cards-of.ts';
import { interrupts, isHeeded } from './interrupts.ts';
import { Listeners } from './listeners.ts';
import type { Notice } from './notice.ts';
import { Runner } from './runner.ts';
import type { SpeakerParts } from './speaker.ts';
import type { Card, VisitView } from './view.ts';
import { viewOf } from './view-of.ts';

/** How far back a follow-up such as "and him?" may point. */
const RECENT_FACTS = 6;

export interface VisitParts extends SpeakerParts {
  settings: VisitSettings;
  understand: Understand;
  /** The free text that `settings.returning` refers to. */
  rememberedTexts?: readonly string[];
}

/** One visitor's time with her. The headset, the command line and the tests all run this. */
export class Visit {
  readonly #parts: VisitParts;
  readonly #runner: Runner;
  readonly #notices = new Listeners<Notice>();
  readonly #views = new Listeners<VisitView>();
  #view: VisitView;
  /** The visitor's turns are taken one at a time, in order. */
  #turns: Promise<void> = Promise.resolve();
  #guess: { key: string; understanding: Promise<Understanding> } | undefined;

  constructor(parts: VisitParts) {
    this.#parts = parts;
    const notify = (notice: Notice): void => {
      if (notice.type === 'line') this.#refresh();
      this.#notices.tell(notice);
    };
    this.#runner = new Runner(parts, parts.settings, notify, () => this.#refresh());
    this.#runner.texts.push(...(parts.rememberedTexts ?? []));
    this.#view = viewOf(parts.pack, this.state, [], 'listening');
  }

  get state(): State {
    return this.#runner.state;
  }

  get log(): VisitLog {
    return this.#runner.log;
  }

  /** The free text that state and log refer to by number. It only ever grows. */
  get texts(): readonly string[] {
    return this.#runner.texts;
  }

  /** The name that the visitor gave. */
  get name(): string | null {
    return this.texts[this.state.name ?? -1] ?? null;
  }

  get view(): VisitView {
    return this.#view;
  }

  onView(listener: (view: VisitView) => void): () => void {
    return this.#views.add(listener);
  }

  onNotice(listener: (notice: Notice) => void): () => void {
    return this.#notices.add(listener);
  }

  /** Called with each event once it is in the log and the state, before any notice that follows from it. */
  onEvent(listener: (event: VisitEvent) => void): () => void {
    return this.#runner.logged.add(listener);
  }

  begin(): void {
    this.#runner.dispatch({ type: 'begin' });
  }

  /** Drops the visit where it stands, with no farewell. */
  stop(): void {
    this.withdraw();
    this.#runner.stop();
  }

  /**
   * Takes words, typed or recognised. Resolves with whether they took the turn, which a murmur over hers does
   * not. `over` is the line that she was saying when they began.
   */
  hear(words: string, over?: Line): Promise<boolean> {
    return this.#inTurn(async () => {
      const understanding = await this.#understand(words);
      const { move } = understanding;
      const { utterance } = this.#runner;
      this.#guess = undefined;
      const isTaken =
        isHeeded(move, this.state) && (!utterance || interrupts(move, over ?? utterance.current));
      if (isTaken) await this.#take(understanding, words);
      this.withdraw();
      return isTaken;
    });
  }

  /**
   * Starts on an answer to words that may not be the whole turn. It changes no state. `onWorded` is called
   * once she has something to say, or there is nothing to wait for.
   */
  anticipate(words: string, onWorded = (): void => {}): void {
    const understanding = this.#understand(words);
    void understanding.then((understood) => {
      const runner = this.#runner;
      if (this.#guess?.understanding !== understanding) return;
      if (runner.utterance) return onWorded();
      const texts = [...runner.texts];
      const event = {
        ...moveEvent(understood, words, (text) => texts.push(text) - 1),
        atMs: runner.elapsedMs,
      };
      const { state } = step(this.#parts.pack, this.state, event);
      if (state.speaking) runner.speaker.prepare(state.speaking, state, texts, onWorded);
      else onWorded();
    });
  }

  /** Throws away what `anticipate` began. */
  withdraw(): void {
    this.#guess = undefined;
    this.#runner.speaker.discard();
  }

  /** The visitor is speaking, typing or browsing, so she should not fill the silence yet. */
  stir(): void {
    if (!this.state.speaking) this.#runner.dispatch({ type: 'stir' });
  }

  choose(card: Card): void {
    if (card.kind === 'phrase') this.do(card.deed);
    else this.make(card.move, 'label' in card ? card.label : undefined);
  }

  ask(factId: string): void {
    const fact = findFact(this.#parts.pack, factId);
    if (fact) this.choose(questionCard(fact, this.state.language));
  }

  /** A move made on purpose, by a card or a button. It always takes the turn. */
  make(move: Move, words?: string): void {
    void this.#inTurn(async () => {
      if (isHeeded(move, this.state)) await this.#take({ move }, words);
    });
  }

  do(deed: Deed): void {
    this.#runner.dispatch({ type: 'deed', deed });
  }

  /** From her next sentence on, she neither tells these facts nor offers them on a card. */
  retract(factIds: readonly string[]): void {
    const facts = factIds.filter((id) => mayTell(this.#parts.pack, this.state, id));
    if (facts.length > 0) this.#runner.dispatch({ type: 'retract', facts });
  }

  /** Back to the start of the latest attempt. The clock runs on. */
  rewind(): void {
    void this.#inTurn(() => this.#breakIn(() => ({ type: 'rewind' })));
  }

  /** On to the closing. */
  finish(): void {
    void this.#inTurn(() => this.#breakIn(() => ({ type: 'finish' })));
  }

  /** Resolves once nothing is being understood or worded, so that a simulated clock may move on. */
  async settled(): Promise<void> {
    await this.#turns;
    await this.#runner.speaker.worded;
  }

  #inTurn<Result>(turn: () => Promise<Result>): Promise<Result> {
    const result = this.#turns.then(turn);
    this.#turns = result.then(
      () => {},
      () => {},
    );
    return result;
  }

  #understand(words: string): Promise<Understanding> {
    const { state } = this;
    const expecting = expectationOf(this.#parts.pack, state);
    const setting = { language: state.language, expecting, recentFacts: state.told.slice(0, RECENT_FACTS) };
    const key = stringify([words, setting]);
    if (this.#guess?.key !== key) {
      const { understand, pack } = this.#parts;
      // A name that she may not say is not taken: it would be a way to put the word in her mouth.
      const understanding = understand(words, setting).then(({ move, name }) =>
        name && !isForbidden(name, pack.gate) ? { move, name } : { move },
      );
      this.#guess = { key, understanding };
    }
    return this.#guess.understanding;
  }

  async #take(understanding: Understanding, words: string | undefined): Promise<void> {
    if (words !== undefined) this.#notices.tell({ type: 'heard', text: words, move: understanding.move });
    await this.#breakIn(() => moveEvent(understanding, words, (text) => this.#runner.keep(text)));
  }

  async #breakIn(happening: () => Happening): Promise<void> {
    if (this.#runner.utterance) await this.#runner.cutOff();
    this.#runner.dispatch(happening());
  }

  #refresh(): void {
    const { state, texts, utterance } = this.#runner;
    const attitude = state.speaking ? (utterance?.current ? 'speaking' : 'thinking') : 'listening';
    const view = viewOf(this.#parts.pack, state, texts, attitude);
    if (stringify(view) === stringify(this.#view)) return;
    this.#view = view;
    this.#views.tell(view);
  }
}

function moveEvent(
  { move, name }: Understanding,
  words: string | undefined,
  keep: (text: string) => number,
): Happening {
  const isKept = words !== undefined && move.kind !== 'too-long';
  return { type: 'move', move, words: isKept ? keep(words) : undefined, name: name ? keep(name) : undefined };
}
