import type { Object3D } from 'three';
import { nameOfLanguage } from '../../content/name-of-language.ts';
import type { Pack } from '../../content/pack.ts';
import type { Move } from '../../engine/understand/move.ts';
import type { Notice } from '../../engine/visit/notice.ts';
import type { Card, VisitView } from '../../engine/visit/view.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import type { Journal } from '../offline/journal.ts';
import type { Hearing } from '../speech/visit-audio.ts';
import type { Station } from '../station/station.ts';
import type { Panel } from '../ui/panel.ts';
import { COLUMN } from '../view/surround.ts';
import { messagesIn } from '../words/messages-in.ts';
import { Captions } from './captions.ts';
import { paintCards } from './paint-cards.ts';
import { PLACARD_HEIGHT_MM, paintPlacard } from './paint-placard.ts';
import { paintTools, TOOLS_HEIGHT_MM, type Tool } from './paint-tools.ts';
import { TALK_HEIGHT_MM, TalkControl } from './talk-control.ts';
import { ThingTag } from './thing-tag.ts';
import { VisitPages } from './visit-pages.ts';

const GAP_MM = 10;

/** All that the visitor reads and presses during one visit. */
export class VisitBoards {
  readonly talk: TalkControl;
  readonly #station: Station;
  readonly #visit: Visit;
  readonly #pack: Pack;
  readonly #captions: Captions;
  readonly #thingTag: ThingTag;
  readonly #pages: VisitPages;
  readonly #cards: Panel;
  readonly #placard: Panel;
  readonly #tools: Panel;
  readonly #talk: Panel;
  /** What each panel was last painted from. */
  readonly #painted = new Map<Panel, string>();

  constructor(station: Station, visit: Visit, journal: Journal) {
    const { panels, surround, speaking, exhibit } = station;
    this.#station = station;
    this.#visit = visit;
    this.#pack = exhibit.pack;
    this.#captions = new Captions(panels, surround, speaking);
    this.#pages = new VisitPages(station, visit, journal);
    const toolsTopMm = PLACARD_HEIGHT_MM + GAP_MM;
    this.#cards = this.#hang('cards', surround.right, 0, COLUMN.heightMm);
    this.#placard = this.#hang('placard', surround.left, 0, PLACARD_HEIGHT_MM);
    this.#tools = this.#hang('tools', surround.left, toolsTopMm, TOOLS_HEIGHT_MM);
    this.#talk = this.#hang(
      'talk-control',
      surround.left,
      toolsTopMm + TOOLS_HEIGHT_MM + GAP_MM,
      TALK_HEIGHT_MM,
    );
    this.talk = new TalkControl(this.#talk);
    this.#thingTag = new ThingTag(station, exhibit.pack, visit);
  }

  show(view: VisitView): void {
    const { language, cards, lesson } = view;
    const choose = (card: Card): void => this.#visit.choose(card);
    const { immersive } = this.#station.pointers;
    if (this.#isStale(this.#cards, [language, cards, immersive]))
      paintCards(this.#cards, view, immersive, choose);
    if (this.#isStale(this.#tools, [language])) paintTools(this.#tools, this.#toolsFor(view));
    if (this.#isStale(this.#placard, [language, lesson?.activity, lesson?.step, lesson?.task])) {
      paintPlacard(this.#placard, this.#pack, this.#visit, () => this.#pages.about());
    }
  }

  notice(notice: Notice): void {
    if (notice.type === 'alert') this.#pages.alert(notice.alert);
    if (notice.type !== 'heard') return;
    if (notice.text !== '') this.#captions.echo(notice.text);
    const { kind, language, toLanguage } = notice.move;
    const wanted = kind === 'foreign' ? language : toLanguage;
    if (wanted) this.#pages.foreign(wanted);
  }

  update(deltaS: number, hearing: Hearing): void {
    const { pointers, isPageOpen, exhibit } = this.#station;
    const { language, lesson } = this.#visit.view;
    this.#captions.update(deltaS, pointers.head.position, exhibit.figure.face);
    this.#thingTag.update(deltaS, language, !isPageOpen && lesson === null);
    this.#pages.update(deltaS);
    this.talk.update(hearing, language);
  }

  dispose(): void {
    this.#pages.dispose();
    const parts = [this.#captions, this.#thingTag, this.#cards, this.#placard, this.#tools, this.#talk];
    for (const part of parts) part.dispose();
  }

  #hang(name: string, column: Object3D, topMm: number, heightMm: number): Panel {
    const panel = this.#station.panels.create({ name, ...COLUMN, heightMm, distanceM: 1, overlay: true });
    panel.object.position.y = ((COLUMN.heightMm - heightMm) / 2 - topMm) / 1000;
    column.add(panel.object);
    return panel;
  }

  #isStale(panel: Panel, source: unknown[]): boolean {
    const key = JSON.stringify(source);
    const isStale = this.#painted.get(panel) !== key;
    this.#painted.set(panel, key);
    return isStale;
  }

  #toolsFor({ language }: VisitView): Tool[] {
    const words = messagesIn(language).tools;
    const { languages } = this.#pack.persona;
    const toLanguage = languages[(languages.indexOf(language) + 1) % languages.length] ?? language;
    const make = (move: Omit<Move, 'sentiment'>) => () => this.#visit.make({ ...move, sentiment: 'neutral' });
    const tools: Tool[] = [
      { icon: 'questions', label: words.questions, onPress: () => this.#pages.questions() },
      { icon: 'keyboard', label: words.keyboard, onPress: () => this.#pages.keyboard() },
      { icon: 'repeat', label: words.repeat, onPress: make({ kind: 'repeat' }) },
      {
        icon: 'language',
        label: nameOfLanguage(toLanguage),
        onPress: make({ kind: 'change-language', toLanguage }),
      },
      { icon: 'slower', label: words.slower, onPress: make({ kind: 'change-speed', speed: 'slower' }) },
      { icon: 'faster', label: words.faster, onPress: make({ kind: 'change-speed', speed: 'faster' }) },
      { icon: 'help', label: words.help, onPress: () => this.#pages.help() },
      { icon: 'finish', label: words.finish, onPress: () => this.#pages.finish() },
    ];
    return tools.filter(({ icon }) => icon !== 'language' || toLanguage !== language);
  }
}
