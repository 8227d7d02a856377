import type { Language } from '../../content/schema/scalars.ts';
import type { Booking, Retention } from '../../protocol/floor-messages.ts';
import { type PageNotice, paintNotice } from '../boards/paint-notice.ts';
import { wasPaired } from '../offline/pairing.ts';
import type { Station } from '../station/station.ts';
import type { Messages } from '../words/en.ts';
import { messagesIn } from '../words/messages-in.ts';
import { nameInEachLanguage } from '../words/name-in-each-language.ts';
import { awaitAnswer } from './await-answer.ts';
import { type Answers, type Choices, choicesOf } from './choices.ts';
import {
  ageQuestion,
  comfortQuestion,
  consentQuestion,
  languageQuestion,
  noticesQuestion,
} from './questions.ts';

/** Someone who has pressed nothing is moved along; someone who has is given time to read. */
const PATIENCE_MS = {
  question: { passive: 6000, active: 30_000 },
  reading: { passive: 12_000, active: 60_000 },
};
/** Staff can skip every question, but not the notices. */
const HURRIED_NOTICES_MS = 8000;

/** The questions to one visitor. Staff may answer any of them first, even while it is showing. */
export class Interview {
  bookingInUse: string | undefined;
  readonly #station: Station;
  readonly #signal: AbortSignal;
  readonly #usualLanguage: Language;
  readonly #answers: Answers = {};
  #isActive: boolean;

  constructor(station: Station, signal: AbortSignal, usualLanguage: Language, isActive: boolean) {
    this.#station = station;
    this.#signal = signal;
    this.#usualLanguage = usualLanguage;
    this.#isActive = isActive;
  }

  get choices(): Choices {
    const { now, booking } = this.#station.staff.standing;
    return choicesOf(this.#answers, { ...now, booking }, this.#usualLanguage);
  }

  async askWho(): Promise<void> {
    const { persona } = this.#station.exhibit.pack;
    this.#answers.language = await this.#ask(
      'question',
      () => this.#booked.language !== undefined,
      (give) => languageQuestion(nameInEachLanguage(persona), persona.languages, give),
    );
    this.#answers.audience = await this.#ask(
      'question',
      () => this.#booked.audience !== undefined,
      (give) => ageQuestion(this.#words, give),
    );
  }

  async giveNotices(): Promise<void> {
    const { pointers, staff, page } = this.#station;
    const notices = (give: (answer: true) => void): PageNotice =>
      noticesQuestion(this.#words, pointers.immersive, this.#retention, give);
    if ((await this.#ask('reading', () => false, notices)) || staff.start !== 'now') return;
    this.#speakTheirLanguage();
    await awaitAnswer<true>(this.#station, this.#signal, {
      patienceMs: HURRIED_NOTICES_MS,
      isMoot: () => false,
      pose: (give) => void paintNotice(page, notices(give)),
    });
  }

  async askConsents(): Promise<void> {
    const isAdult = (): boolean => (this.#booked.audience ?? this.#answers.audience) === 'adult';
    if (this.#station.exhibit.link.status.claude) {
      const question = (give: (answer: boolean) => void): PageNotice =>
        consentQuestion('consent', this.#words.consent, give);
      this.#answers.consents = await this.#ask('reading', () => !isAdult(), question);
    }
    const days = this.#retention?.visitDays;
    if (days === undefined) return;
    this.#answers.keeps = await this.#ask(
      'reading',
      () => !isAdult(),
      (give) => consentQuestion('keep', { ...this.#words.keep, body: this.#words.keep.body(days) }, give),
    );
  }

  async askComfort(): Promise<void> {
    const answers = this.#answers;
    const offered = this.#retention ? (['accessible', 'hasCode'] as const) : (['accessible'] as const);
    const comfort = (give: (wantsSound: boolean) => void): PageNotice => {
      const ticks = offered.map((option) => ({
        option,
        isOn: this.choices[option] ?? false,
        toggle: (): void => {
          answers[option] = !answers[option];
          paintNotice(this.#station.page, comfort(give));
        },
      }));
      return comfortQuestion(this.#words, ticks, give);
    };
    answers.wantsSound = await this.#ask('question', () => this.#booked.wantsSound !== undefined, comfort);
  }

  async awaitGroup(): Promise<void> {
    const { staff, page } = this.#station;
    await awaitAnswer(this.#station, this.#signal, {
      patienceMs: Number.POSITIVE_INFINITY,
      isMoot: () => staff.start === 'now' || !staff.standing.now.gallery.holdsForGroup,
      pose: () => {
        staff.enter('ready');
        return void paintNotice(page, { ...this.#words.group, buttons: [] });
      },
    });
  }

  get #booked(): Booking {
    return this.#station.staff.standing.booking?.answers ?? {};
  }

  get #words(): Messages['arrival'] {
    return messagesIn(this.choices.language).arrival;
  }

  /** Undefined in a browser that is not paired, which keeps nothing. */
  get #retention(): Retention | undefined {
    const { exhibit, staff } = this.#station;
    return exhibit.link.status.connected || wasPaired() ? staff.standing.retention : undefined;
  }

  #speakTheirLanguage(): void {
    this.#station.transcript.setLanguage(this.choices.language);
    this.#station.staff.reporter.soon();
  }

  async #ask<Answer>(
    kind: keyof typeof PATIENCE_MS,
    isNeedless: () => boolean,
    question: (give: (answer: Answer) => void) => PageNotice,
  ): Promise<Answer | undefined> {
    const { staff, page } = this.#station;
    const isMoot = (): boolean => staff.start === 'now' || isNeedless();
    this.#speakTheirLanguage();
    const answer = await awaitAnswer<Answer>(this.#station, this.#signal, {
      patienceMs: PATIENCE_MS[kind][this.#isActive ? 'active' : 'passive'],
      isMoot,
      pose: (give) => void paintNotice(page, question(give)),
    });
    if (answer !== undefined) this.bookingInUse = staff.standing.booking?.id;
    if (!isMoot()) this.#isActive = answer !== undefined;
    return answer;
  }
}
