import { capitalised } from '../../content/capitalised.ts';
import { findFact } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Topic } from '../../content/schema/fact.ts';
import type { Language } from '../../content/schema/scalars.ts';
import { inset } from '../../stage/text/draw-text.ts';
import type { Panel } from '../ui/panel.ts';
import { type Button, cells } from '../ui/sheet.ts';
import { messagesIn } from '../words/messages-in.ts';
import { wordsIn } from '../words/words-in.ts';
import { PAGE_MARGIN_MM } from './paint-notice.ts';

interface List {
  title: string;
  entries: Button[];
  grid: { columns: number; rows: number };
  back?: Button;
}

const TOPIC_GRID = { columns: 5, rows: 5 };
const QUESTION_GRID = { columns: 2, rows: 4 };
const HEAD = { heightMm: 60, keyMm: 140, moreMm: 116, gapMm: 10 };
const PADDING_MM = 36;

/** Opens every question that she can answer, by topic. It closes once one is asked. */
export function browseQuestions(
  page: Panel,
  pack: Pack,
  language: Language,
  ask: (fact: string) => void,
): void {
  const words = messagesIn(language).page;
  const close: Button = { id: 'close', label: words.close, onPress: () => page.clear() };

  function showTopics(): void {
    const entries = topicsInOrder(pack).map((topic) => ({
      id: `topic:${topic.id}`,
      label: capitalised(wordsIn(topic.title, language)),
      onPress: () => showQuestions(topic),
    }));
    paintList(page, { title: words.topics, entries, grid: TOPIC_GRID }, close, 0);
  }

  function showQuestions(topic: Topic): void {
    const entries = pack.facts
      .filter((fact) => fact.topic === topic.id)
      .map(({ id, asks }) => ({
        id: `question:${id}`,
        label: wordsIn(asks, language)[0] ?? id,
        onPress: () => {
          page.clear();
          ask(id);
        },
      }));
    const back = { id: 'back', label: `← ${words.back}`, onPress: showTopics };
    const title = capitalised(wordsIn(topic.title, language));
    paintList(page, { title, entries, grid: QUESTION_GRID, back }, close, 0);
  }

  showTopics();
}

/** Those that the curator starts the talk with come first. */
function topicsInOrder(pack: Pack): Topic[] {
  const starters = pack.visit.starters.flatMap((id) => findFact(pack, id) ?? []);
  const ids = new Set([...starters, ...pack.facts].map(({ topic }) => topic));
  return [...ids].flatMap((id) => pack.topics.find((topic) => topic.id === id) ?? []);
}

function paintList(page: Panel, list: List, close: Button, leaf: number): void {
  const { title, entries, grid, back } = list;
  const perLeaf = grid.columns * grid.rows;
  const leaves = Math.ceil(entries.length / perLeaf);
  page.paint((sheet) => {
    sheet.page(sheet.box, PAGE_MARGIN_MM);
    const room = inset(sheet.box, PADDING_MM);
    const head = { ...room, height: HEAD.heightMm };
    const key = (button: Button, x: number, width: number): void =>
      sheet.button({ ...button, tone: 'ink' }, { ...head, x, width }, { size: 24 });
    const closeX = head.x + head.width - HEAD.keyMm;
    sheet.text(title, inset(head, 2 * HEAD.keyMm - HEAD.gapMm, 0), { size: 34 });
    key(close, closeX, HEAD.keyMm);
    if (back) key(back, head.x, HEAD.keyMm);
    if (leaves > 1) {
      const onPress = (): void => paintList(page, list, close, (leaf + 1) % leaves);
      const more = { id: 'more', label: `${leaf + 1}/${leaves} →`, onPress };
      key(more, closeX - HEAD.gapMm - HEAD.moreMm, HEAD.moreMm);
    }

    const belowHeadMm = HEAD.heightMm + 2 * HEAD.gapMm;
    const body = { ...room, y: room.y + belowHeadMm, height: room.height - belowHeadMm };
    const cell = cells(body, grid.columns, grid.rows, HEAD.gapMm);
    entries.slice(leaf * perLeaf, (leaf + 1) * perLeaf).forEach((entry, index) => {
      sheet.button({ ...entry, tone: 'shade' }, cell(index), { size: 27 });
    });
  });
}
