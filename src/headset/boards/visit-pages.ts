import { nameOfLanguage } from '../../content/name-of-language.ts';
import type { Alert } from '../../content/schema/rule.ts';
import type { Language } from '../../content/schema/scalars.ts';
import { mayTell } from '../../engine/plan/retract.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import type { Journal } from '../offline/journal.ts';
import type { Exhibit } from '../station/load-exhibit.ts';
import type { Station } from '../station/station.ts';
import type { Panel } from '../ui/panel.ts';
import type { Button } from '../ui/sheet.ts';
import type { Messages } from '../words/en.ts';
import { messagesIn } from '../words/messages-in.ts';
import { wordsIn } from '../words/words-in.ts';
import { browseQuestions } from './browse-questions.ts';
import { Keyboard } from './keyboard.ts';
import { paintNotice } from './paint-notice.ts';

/** A page that nobody touches closes, so that it cannot hide a whole visit. */
const PATIENCE_S = 40;
/** Someone in distress may take longer to look up. */
const DISTRESS_PATIENCE_S = 120;
const STIR_EVERY_S = 2;

/** Everything that opens on the page during a visit. While it is open, she waits. */
export class VisitPages {
  readonly #station: Station;
  readonly #page: Panel;
  readonly #exhibit: Exhibit;
  readonly #visit: Visit;
  readonly #journal: Journal;
  readonly #keyboard: Keyboard;
  #presses = 0;
  #leftS = PATIENCE_S;
  #sinceStirS = STIR_EVERY_S;

  constructor(station: Station, visit: Visit, journal: Journal) {
    this.#journal = journal;
    this.#station = station;
    this.#page = station.page;
    this.#exhibit = station.exhibit;
    this.#visit = visit;
    this.#keyboard = new Keyboard(station.page, (words) => station.transcript.snapshot().visitor?.say(words));
  }

  update(deltaS: number): void {
    const { panels, isPageOpen } = this.#station;
    if (!isPageOpen || panels.presses !== this.#presses) this.#leftS = PATIENCE_S;
    this.#presses = panels.presses;
    this.#leftS -= deltaS;
    this.#sinceStirS += deltaS;
    if (this.#leftS <= 0) this.#page.clear();
    if (!isPageOpen || this.#sinceStirS < STIR_EVERY_S) return;
    this.#sinceStirS = 0;
    this.#visit.stir();
  }

  questions(): void {
    const { pack } = this.#exhibit;
    const facts = pack.facts.filter(({ id }) => mayTell(pack, this.#visit.state, id));
    browseQuestions(this.#page, { ...pack, facts }, this.#language, (fact) => this.#visit.ask(fact));
  }

  keyboard(): void {
    this.#keyboard.open(this.#language);
  }

  about(): void {
    const { name, label } = this.#exhibit.pack.persona;
    this.#tell(wordsIn(name, this.#language), wordsIn(label, this.#language));
  }

  help(): void {
    const { staff } = this.#station;
    const { title, body, callStaff, stopSharing } = this.#words.help;
    const onPress = (): void => {
      staff.raise('help');
      this.#journal.add({ type: 'alert', alert: 'help' });
      this.alert('help');
    };
    const hide = (): void => {
      staff.signs.answerSharing('declined');
      this.#page.clear();
    };
    const hider =
      staff.visit?.sharing === 'allowed' ? [{ id: 'share:stop', label: stopSharing, onPress: hide }] : [];
    this.#tell(title, body, ...hider, { id: 'call-staff', label: callStaff, tone: 'seal', onPress });
  }

  finish(): void {
    const { title, no, yes } = this.#words.finish;
    const finish = (): void => {
      this.#page.clear();
      this.#visit.finish();
    };
    const buttons: Button[] = [this.#closer(no), { id: 'finish', label: yes, tone: 'seal', onPress: finish }];
    paintNotice(this.#page, { title, buttons });
  }

  /** It never says that staff are coming, since the headset cannot know that anybody saw the call. */
  alert(alert: Alert): void {
    const { alerts } = this.#words;
    const { title, body } = alerts[alert];
    this.#tell(title, alert === 'rudeness' ? body : `${body}\n${alerts.findStaff}`);
    if (alert === 'distress') this.#leftS = DISTRESS_PATIENCE_S;
  }

  /** For a visitor who spoke, or asked for, a language that she does not have. */
  foreign(language: Language): void {
    const { foreignNotices, languages } = this.#exhibit.pack.persona;
    const notice = foreignNotices[language];
    if (notice) this.#tell(languages.map((each) => nameOfLanguage(each)).join(' · '), notice);
  }

  dispose(): void {
    this.#page.clear();
  }

  get #language(): Language {
    return this.#visit.view.language;
  }

  get #words(): Messages {
    return messagesIn(this.#language);
  }

  #tell(title: string, body: string, ...others: Button[]): void {
    this.#leftS = PATIENCE_S;
    paintNotice(this.#page, { title, body, buttons: [this.#closer(this.#words.page.close), ...others] });
  }

  #closer(label: string): Button {
    return { id: 'close', label, onPress: () => this.#page.clear() };
  }
}
