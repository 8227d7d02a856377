import { fingerprint } from '../../content/fingerprint.ts';
import type { Pack } from '../../content/pack.ts';
import { curatorSentences } from '../../engine/narrate/curator-text.ts';
import type { Line } from '../../engine/narrate/line.ts';
import type { Part } from '../../engine/plan/brief.ts';
import type { Clock } from '../../engine/visit/clock.ts';
import type { Notice } from '../../engine/visit/notice.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import type { Ending, RecordBody } from '../../protocol/records.ts';
import type { Hearing } from '../speech/visit-audio.ts';
import { LEFT_OUT, VisitorWords } from './visitor-words.ts';
import { WaitTimer } from './wait-timer.ts';

/** The lengths that the server takes. */
const MOST = { textChars: 4000, causeChars: 100, about: 8, facts: 20 };

type NoticeOf<Type> = Extract<Notice, { type: Type }>;

export interface RecorderParts {
  visit: Visit;
  pack: Pack;
  clock: Clock;
  choices: { consents: boolean; keeps: boolean; wantsSound: boolean };
  record(body: RecordBody): void;
}

/** Turns a visit into records as it goes. Make it before the visit begins. */
export class VisitRecorder {
  readonly #parts: RecorderParts;
  readonly #waits: WaitTimer;
  /** Undefined if the visitor lets their words be kept. */
  readonly #private: VisitorWords | undefined;
  readonly #subscriptions: (() => void)[];
  /** Her next line, which is recorded only once it has begun to be heard or read. */
  #coming: { line: Line; body: RecordBody } | undefined;
  #hearing: Hearing['state'] = 'off';
  #isEnded = false;

  constructor(parts: RecorderParts) {
    const { visit, pack, clock, choices, record } = parts;
    this.#parts = parts;
    this.#waits = new WaitTimer(clock, record);
    this.#private = choices.keeps ? undefined : new VisitorWords(pack);
    // What a returning visitor said the last time.
    for (const text of visit.texts) this.#private?.hear(text);
    this.#subscriptions = [
      visit.onEvent((event) => record({ type: 'event', event })),
      visit.onNotice((notice) => this.#take(notice)),
    ];
    const { packVersion, settings } = visit.log;
    record({ type: 'begun', packVersion, settings, maySend: choices.consents, mayKeep: choices.keeps });
  }

  /** Call once a frame, with the line that is being said. */
  update(spoken: Line | null, hearing: Hearing['state']): void {
    if (hearing !== this.#hearing) {
      if (hearing === 'recognising') this.#waits.start('hearing');
      else this.#waits.abandon('hearing');
      this.#hearing = hearing;
    }
    if (spoken !== this.#coming?.line) return;
    if (!spoken.filler) this.#waits.finish('voicing');
    this.#parts.record(this.#coming.body);
    this.#coming = undefined;
  }

  /** A visit that reached her farewell has its ending already. */
  end(ending: Ending): void {
    if (this.#isEnded) return;
    this.#isEnded = true;
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#parts.record({ type: 'ended', ending, state: fingerprint(this.#parts.visit.state) });
  }

  #take(notice: Notice): void {
    const { type } = notice;
    if (type === 'phase' || type === 'step' || type === 'mission' || type === 'alert')
      this.#parts.record(notice);
    else if (type === 'heard') this.#heard(notice);
    else if (type === 'line') this.#line(notice);
    else if (type === 'stopped') this.#stopped(notice);
    else if (type === 'listening') this.#waits.abandon('wording');
    else if (type === 'end') this.end('finished');
  }

  #heard({ text: words, move }: NoticeOf<'heard'>): void {
    const { visit, record } = this.#parts;
    this.#waits.finish('hearing');
    this.#waits.start('wording');
    const text = words.slice(0, MOST.textChars);
    this.#private?.hear(text);
    if (this.#private || text === '') return;
    record({ type: 'words', text });
    if (move.kind === 'ask-unknown')
      record({ type: 'unanswered', text, language: move.language ?? visit.state.language });
  }

  #line({ line, facts, answers }: NoticeOf<'line'>): void {
    const { visit, choices } = this.#parts;
    if (!line.filler && this.#waits.finish('wording') && choices.wantsSound) this.#waits.start('voicing');
    const modelWorded = line.tier === 'script' ? undefined : (visit.state.speaking?.parts ?? []);
    const text = this.#storable(line.text, modelWorded);
    const body = {
      text,
      tier: line.tier,
      facts: facts.slice(0, MOST.facts),
      answers: answers && !line.filler,
    };
    this.#coming = { line, body: { type: 'line', ...body } };
  }

  #stopped({ sentence, tier, rule, cause, parts }: NoticeOf<'stopped'>): void {
    // A speaker's label may be the visitor's name, and a number their age, spelt in a way that was not theirs.
    const isTelling = this.#private && cause !== '' && (rule === 'speaker' || rule === 'number');
    const storable = (text: string): string =>
      this.#storable(isTelling ? text.replaceAll(cause, LEFT_OUT) : text, parts);
    this.#parts.record({
      type: 'stopped',
      sentence: storable(sentence),
      language: this.#parts.visit.state.language,
      tier,
      rule,
      cause: storable(cause).slice(0, MOST.causeChars),
      about: parts.flatMap((part) => ('id' in part ? part.id : [])).slice(0, MOST.about),
    });
  }

  /** The curator's line can hold the visitor's name. A model's wording of some parts can hold any of their words. */
  #storable(whole: string, modelWorded: Part[] | undefined): string {
    const { visit, pack } = this.#parts;
    const text = whole.slice(0, MOST.textChars);
    if (!this.#private) return text;
    if (visit.name) this.#private.learnName(visit.name);
    if (!modelWorded) return this.#private.withoutName(text);
    const { language, settings } = visit.state;
    const script = curatorSentences(pack, modelWorded, { language, audience: settings.audience, name: null });
    return this.#private.withoutEchoes(text, script.join(' '));
  }
}
