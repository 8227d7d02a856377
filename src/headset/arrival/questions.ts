import { nameOfLanguage } from '../../content/name-of-language.ts';
import type { Language } from '../../content/schema/scalars.ts';
import type { Audience } from '../../content/schema/vocabulary.ts';
import type { Retention } from '../../protocol/floor-messages.ts';
import { type Box, inset } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import type { PageNotice } from '../boards/paint-notice.ts';
import { drawIcon } from '../ui/icons.ts';
import { cells, type Sheet } from '../ui/sheet.ts';
import type { Messages } from '../words/en.ts';

type Words = Messages['arrival'];
type Answer<Value> = (value: Value) => void;

export function languageQuestion(title: string, languages: Language[], answer: Answer<Language>): PageNotice {
  const buttons = languages.map((language) => ({
    id: `language:${language}`,
    label: nameOfLanguage(language),
    onPress: () => answer(language),
  }));
  return { title, buttons };
}

export function ageQuestion({ age }: Words, answer: Answer<Audience>): PageNotice {
  return {
    title: age.title,
    buttons: [
      { id: 'age:child', label: age.child, onPress: () => answer('child') },
      { id: 'age:adult', label: age.adult, onPress: () => answer('adult') },
    ],
  };
}

export function noticesQuestion(
  { notices }: Words,
  immersive: boolean,
  retention: Retention | undefined,
  answer: Answer<true>,
): PageNotice {
  const kept = retention && notices.kept(retention.linesDays, retention.visitDays);
  const columns = [
    [notices.aiTitle, notices.ai],
    [notices.healthTitle, immersive ? notices.health : notices.healthOnScreen],
    kept ? [notices.keptTitle, kept] : [notices.nothingKeptTitle, notices.nothingKept],
  ] as const;
  const paint = (sheet: Sheet, box: Box): void => {
    // What is kept takes the most words, and so the widest column.
    const cell = cells(box, 10, 1, 44);
    columns.forEach(([heading, body], index) => {
      const [first, last] = [cell(3 * index), cell(index === 2 ? 9 : 3 * index + 2)];
      const column = { ...first, width: last.x + last.width - first.x };
      if (index > 0) sheet.outline({ ...inset(column, 0, 14), x: column.x - 22, width: 0 }, 0.8);
      sheet.text(heading, { ...column, height: 52 }, { size: 27, colour: COLOURS.seal, align: 'left' });
      const below = { ...column, y: column.y + 56, height: column.height - 56 };
      sheet.text(body, below, { size: 26, align: 'left', anchor: 'top' });
    });
  };
  return {
    title: notices.title,
    middle: { heightMm: 262, paint },
    buttons: [{ id: 'understood', label: notices.understood, onPress: () => answer(true) }],
  };
}

/** Both answers look alike, so that neither is pressed on the visitor. */
export function consentQuestion(
  id: 'consent' | 'keep',
  consent: Words['consent'],
  answer: Answer<boolean>,
): PageNotice {
  return {
    title: consent.title,
    body: consent.body,
    buttons: [
      { id: `${id}:no`, label: consent.no, onPress: () => answer(false) },
      { id: `${id}:yes`, label: consent.yes, onPress: () => answer(true) },
    ],
  };
}

interface Tick {
  option: 'accessible' | 'hasCode';
  isOn: boolean;
  toggle(): void;
}

const TICK = { sideMm: 36, rowMm: 68, ids: { accessible: 'accessible', hasCode: 'has-code' } };

/** Its answer is whether they want sound. */
export function comfortQuestion({ comfort }: Words, ticks: Tick[], answer: Answer<boolean>): PageNotice {
  const paint = (sheet: Sheet, box: Box): void => {
    const style = { size: 28, align: 'left' } as const;
    const labelsMm = ticks.map(({ option }) => sheet.measure(comfort[option], box, style).width);
    const widthMm = Math.max(...labelsMm) + 1.5 * TICK.sideMm + 1;
    const rowAt = cells(inset(box, (box.width - widthMm) / 2, 0), 1, ticks.length, 0);
    for (const [index, { option, isOn, toggle }] of ticks.entries()) {
      const row = rowAt(index);
      const square = { ...inset(row, 0, (row.height - TICK.sideMm) / 2), width: TICK.sideMm };
      sheet.outline(square, 2, COLOURS.inkSoft);
      if (isOn) drawIcon(sheet.context, 'tick', square, COLOURS.seal, 3);
      sheet.text(comfort[option], { ...row, x: row.x + 1.5 * TICK.sideMm }, style);
      sheet.target({ id: TICK.ids[option], label: comfort[option], onPress: toggle }, inset(row, -24, 0));
    }
  };
  return {
    title: comfort.title,
    middle: { heightMm: ticks.length * TICK.rowMm, paint },
    buttons: [
      { id: 'listen:sound', label: comfort.sound, onPress: () => answer(true) },
      { id: 'listen:captions', label: comfort.captions, onPress: () => answer(false) },
    ],
  };
}
