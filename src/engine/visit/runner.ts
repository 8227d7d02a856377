import { fingerprint } from '../../content/fingerprint.ts';
import type { Effect } from '../draft.ts';
import type { Happening, VisitEvent } from '../event.ts';
import type { Brief } from '../plan/brief.ts';
import { LOG_FORMAT, type VisitLog } from '../replay.ts';
import type { VisitSettings } from '../settings.ts';
import { createState, type State, type TextId } from '../state.ts';
import { step } from '../step.ts';
import { Listeners } from './listeners.ts';
import type { Notice } from './notice.ts';
import { Speaker, type SpeakerParts } from './speaker.ts';
import type { Utterance } from './utterance.ts';
import { factsTaught, sentencesTold } from './what-was-heard.ts';

/** The impure shell around `step`: it stamps and logs events, keeps the one timer, and carries out effects. */
export class Runner {
  state: State;
  readonly log: VisitLog;
  /** Free text, by `TextId`. It is kept apart so that the log can be stored without it. */
  readonly texts: string[] = [];
  readonly logged = new Listeners<VisitEvent>();
  readonly speaker: Speaker;
  utterance: Utterance | undefined;
  readonly #parts: SpeakerParts;
  readonly #notify: (notice: Notice) => void;
  readonly #onChange: () => void;
  readonly #waiting: Happening[] = [];
  #startMs: number | undefined;
  #cancelTimer: (() => void) | undefined;
  #isStopped = false;

  constructor(
    parts: SpeakerParts,
    settings: VisitSettings,
    notify: (notice: Notice) => void,
    onChange: () => void,
  ) {
    this.#parts = parts;
    this.#notify = notify;
    this.#onChange = onChange;
    this.state = createState(parts.pack, settings);
    this.log = { format: LOG_FORMAT, packVersion: parts.pack.version, settings, events: [] };
    this.speaker = new Speaker(parts, notify);
  }

  get elapsedMs(): number {
    const nowMs = this.#parts.clock.nowMs();
    this.#startMs ??= nowMs;
    return Math.round(nowMs - this.#startMs);
  }

  keep(text: string): TextId {
    return this.texts.push(text) - 1;
  }

  /** An event sent by a listener, in the midst of another, waits for that one to finish. */
  dispatch(happening: Happening): void {
    if (this.#waiting.push(happening) > 1) return;
    try {
      for (const each of this.#waiting) if (!this.#isStopped) this.#take(each);
    } finally {
      this.#waiting.length = 0;
    }
  }

  /** Stops her, and records what was heard up to then. The caller must follow with the event that cut her off. */
  async cutOff(): Promise<void> {
    const { utterance } = this;
    const brief = this.state.speaking;
    if (!utterance || !brief) return;
    utterance.cut();
    await utterance.done;
    if (this.utterance !== utterance) return;
    const { language, settings, name } = this.state;
    const reader = { language, audience: settings.audience, name: this.texts[name ?? -1] ?? null };
    this.#reportHeard(brief, utterance, sentencesTold(this.#parts.pack, brief, utterance.heard, reader));
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancelTimer?.();
    this.#hush();
    this.speaker.discard();
  }

  #take(happening: Happening): void {
    const event = { ...happening, atMs: this.elapsedMs };
    const { state, effects } = step(this.#parts.pack, this.state, event);
    this.log.events.push(event);
    this.state = state;
    this.#cancelTimer?.();
    if (state.deadlineMs !== null) {
      const onDeadline = (): void => this.dispatch({ type: 'deadline' });
      this.#cancelTimer = this.#parts.clock.after(state.deadlineMs - event.atMs, onDeadline);
    }
    this.logged.tell(event);
    this.#onChange();
    for (const effect of effects) if (!this.#isStopped) this.#carryOut(effect);
  }

  #carryOut(effect: Effect): void {
    if (effect.type === 'speak') this.#speak(effect.brief);
    else if (effect.type === 'hush') this.#hush();
    else if (effect.type === 'trail-off') this.utterance?.trailOff();
    else if (effect.type !== 'end') this.#notify(effect);
    else {
      this.stop();
      this.#notify({ type: 'end', state: fingerprint(this.state) });
    }
  }

  #speak(brief: Brief): void {
    const utterance = this.speaker.say(brief, this.state, this.texts);
    this.utterance = utterance;
    void utterance.done.then(() => {
      if (!utterance.wasCut) this.#reportHeard(brief, utterance);
    });
  }

  #hush(): void {
    this.utterance?.cut();
    this.utterance = undefined;
  }

  #reportHeard(brief: Brief, { heard, fragment }: Utterance, cutAfter?: number): void {
    this.utterance = undefined;
    const text = [...heard.map((line) => line.text), fragment].join(' ').trim();
    const taught = factsTaught(this.#parts.pack, brief, heard);
    this.dispatch({ type: 'heard', words: text ? this.keep(text) : undefined, taught, cutAfter });
  }
}
