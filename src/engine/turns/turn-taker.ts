import { initialTransition, transition } from 'xstate';
import type { Pack } from '../../content/pack.ts';
import type { Line } from '../narrate/line.ts';
import { expectationOf } from '../plan/expectation-of.ts';
import type { Clock } from '../visit/clock.ts';
import type { Visit } from '../visit/visit.ts';
import type { Ears } from './ears.ts';
import { ECHO_DEFAULTS, isEcho } from './echo.ts';
import { END_OF_TURN_DEFAULTS, silenceNeededMs } from './end-of-turn.ts';
import type { HearingSettings } from './hearing-settings.ts';
import { PAUSE_DEFAULTS } from './pauses.ts';
import { FRAME_MS, type SoundFrame } from './sound-frame.ts';
import { type TurnEffect, type TurnEvent, turnMachine } from './turn-machine.ts';
import { WearerGate } from './wearer-gate.ts';
import { withoutHail } from './without-hail.ts';

/** Her voice, as far as turn-taking needs it. */
export interface YieldingVoice {
  /** The line that the loudspeaker is playing. Null while she is paused, or speaks by captions alone. */
  readonly audible: Line | null;
  /** While paused, she stops where she is and starts no other line. */
  setPaused(isPaused: boolean): void;
}

export interface TurnParts {
  pack: Pack;
  visit: Visit;
  ears: Ears;
  voice: YieldingVoice;
  clock: Clock;
  settings: HearingSettings;
}

const STIR_EVERY_MS = 1000;

/** Runs the turn machine on a microphone's frames, and carries out what it asks of the ears, her voice and the visit. */
export class TurnTaker {
  readonly #parts: TurnParts;
  readonly #gate: WearerGate;
  #turn = initialTransition(turnMachine)[0];
  #leadIn: Float32Array[] = [];
  #herLines: Line[] = [];
  #sinceHerMs = Number.POSITIVE_INFINITY;
  #stirredAtMs = Number.NEGATIVE_INFINITY;
  /** The line that she was saying when this turn began. */
  #over: Line | undefined;
  /** The recognition and the answer begun at the latest pause. `words` is null if recognition failed. */
  #guess: { controller: AbortController; words?: string | null } | undefined;
  /** Turns that stopped her and are still being understood. She stays stopped until each is. */
  #undecided = 0;

  constructor(parts: TurnParts) {
    this.#parts = parts;
    this.#gate = new WearerGate(parts.settings.voiceDb);
  }

  /** `recognising` is shown only once a pause is long enough to be the end, so that it does not flicker. */
  get state(): 'closed' | 'open' | 'hearing' | 'recognising' {
    if (this.#turn.value === 'waiting') {
      if (this.#isShut) return 'closed';
      return this.#gate.mayBeStarting && !this.#parts.voice.audible ? 'hearing' : 'open';
    }
    const { isHeld, silentMs, silenceNeededMs } = this.#turn.context;
    const { finished, unsure } = END_OF_TURN_DEFAULTS.silenceMs;
    const awaitsMore = typeof this.#guess?.words === 'string' && silenceNeededMs > unsure;
    return isHeld || awaitsMore || silentMs < finished ? 'hearing' : 'recognising';
  }

  hear(frame: SoundFrame): void {
    const { voice, ears } = this.#parts;
    const { audible } = voice;
    this.#sinceHerMs = audible ? 0 : this.#sinceHerMs + FRAME_MS;
    if (audible && audible !== this.#herLines.at(-1))
      this.#herLines = [...this.#herLines, audible].slice(-ECHO_DEFAULTS.sentences);

    if (this.#turn.value !== 'waiting') ears.take(frame.samples);
    else if (audible && this.#parts.settings.duplex === 'half') this.#leadIn = [];
    else this.#leadIn = [...this.#leadIn, frame.samples].slice(-PAUSE_DEFAULTS.leadInMs / FRAME_MS);
    if (this.#turn.value === 'waiting' && this.#isShut) return;

    const isVoice = this.#gate.isVoice(frame, this.#turn.context.wasHeld);
    this.#send({ type: 'FRAME', isVoice, isSheAudible: audible !== null });
    if (this.#turn.context.hasFloor && !this.#turn.matches({ open: { paused: 'weighing' } })) this.#stir();
  }

  holdToTalk(isHeld: boolean): void {
    this.#send({ type: isHeld ? 'HOLD' : 'RELEASE' });
  }

  /** Abandons any turn that is under way, as when the visit ends or the server is lost. */
  reset(): void {
    if (this.#turn.value === 'waiting') return;
    [this.#turn] = initialTransition(turnMachine);
    this.#carryOut('drop');
    this.#yieldOrGoOn();
  }

  get #isShut(): boolean {
    const { talk, duplex } = this.#parts.settings;
    return talk === 'hold' || (duplex === 'half' && this.#sinceHerMs <= ECHO_DEFAULTS.tailMs);
  }

  #send(event: TurnEvent): void {
    const hadFloor = this.#turn.context.hasFloor;
    const [turn, effects] = transition(turnMachine, this.#turn, event);
    this.#turn = turn;
    for (const { type } of effects) this.#carryOut(type as TurnEffect, hadFloor);
    this.#yieldOrGoOn();
  }

  #yieldOrGoOn(): void {
    this.#parts.voice.setPaused(this.#turn.context.hasFloor || this.#undecided > 0);
  }

  #carryOut(effect: TurnEffect, hadFloor = false): void {
    const { ears } = this.#parts;
    switch (effect) {
      case 'begin':
        this.#over = this.#sinceHerMs <= ECHO_DEFAULTS.tailMs ? this.#herLines.at(-1) : undefined;
        for (const samples of this.#leadIn.splice(0)) ears.take(samples);
        return;
      case 'recognise':
        void this.#recognise();
        return;
      case 'anticipate':
        this.#anticipate();
        return;
      case 'withdraw':
        this.#withdraw();
        return;
      case 'take':
        ears.forget();
        void this.#take(hadFloor);
        return;
      case 'drop':
        ears.forget();
        this.#withdraw();
        return;
      default:
        effect satisfies never;
    }
  }

  async #recognise(): Promise<void> {
    const { pack, visit, ears, clock } = this.#parts;
    const controller = new AbortController();
    this.#guess = { controller };
    const cancelDeadline = clock.after(PAUSE_DEFAULTS.recognitionMs, () => controller.abort());
    const heard = await ears.recognise(visit.view.language, controller.signal).catch(() => null);
    cancelDeadline();
    if (this.#guess?.controller !== controller) return;

    // Holding the control stops her, and a visitor who then repeats her words means to.
    const mayEcho = this.#over !== undefined && !this.#turn.context.wasHeld;
    const hers = this.#herLines.map(({ spoken }) => spoken);
    const words = heard && mayEcho && isEcho(heard, hers) ? '' : heard && withoutHail(heard);
    this.#guess.words = words;
    const expecting = expectationOf(pack, visit.state);
    const neededMs =
      words === null ? END_OF_TURN_DEFAULTS.silenceMs.unsure : silenceNeededMs(words, expecting);
    this.#send({ type: 'RECOGNISED', silenceNeededMs: neededMs });
  }

  #anticipate(): void {
    const guess = this.#guess;
    const onWorded = (): void => {
      if (this.#guess === guess) this.#send({ type: 'WORDED' });
    };
    if (guess?.words) this.#parts.visit.anticipate(guess.words, onWorded);
    else void Promise.resolve().then(onWorded);
  }

  #withdraw(): void {
    this.#guess?.controller.abort();
    if (this.#guess?.words) this.#parts.visit.withdraw();
    this.#guess = undefined;
  }

  async #take(hadFloor: boolean): Promise<void> {
    const { visit } = this.#parts;
    const words = this.#guess?.words;
    this.#guess = undefined;
    if (words === null && !visit.state.speaking) visit.make({ kind: 'unclear', sentiment: 'neutral' });
    if (!words) return;
    if (hadFloor) this.#undecided++;
    await visit.hear(words, this.#over);
    if (hadFloor) this.#undecided--;
    this.#yieldOrGoOn();
  }

  #stir(): void {
    const nowMs = this.#parts.clock.nowMs();
    if (nowMs - this.#stirredAtMs < STIR_EVERY_MS) return;
    this.#stirredAtMs = nowMs;
    this.#parts.visit.stir();
  }
}
