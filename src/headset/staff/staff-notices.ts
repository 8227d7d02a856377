import type { Language } from '../../content/schema/scalars.ts';
import type { Command, GalleryOrders } from '../../protocol/floor-messages.ts';
import { inset } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import type { PageNotice } from '../boards/paint-notice.ts';
import { cells } from '../ui/sheet.ts';
import { messagesIn } from '../words/messages-in.ts';

export type StaffText = Extract<Command, { kind: 'text' | 'stock-text' }>;

/** In each of the languages, the visitor's first: they may not have chosen one yet. */
export function evacuationNotice(languages: Language[], directions: GalleryOrders['directions']): PageNotice {
  const [first = '', ...others] = languages;
  const textIn = (language: Language): string => {
    const { title, body } = messagesIn(language).staff.evacuate;
    return [language === first ? body : `${title}. ${body}`, directions[language] ?? ''].join(' ').trim();
  };
  const paint: NonNullable<PageNotice['middle']>['paint'] = (sheet, box) => {
    sheet.wash(box, 'seal');
    const cell = cells(inset(box, 28, 16), 1, others.length + 1, 8);
    for (const [index, language] of languages.entries())
      sheet.text(textIn(language), cell(index), { size: index === 0 ? 38 : 30, colour: COLOURS.moon });
  };
  return { title: messagesIn(first).staff.evacuate.title, middle: { heightMm: 310, paint }, buttons: [] };
}

export function pauseNotice(language: Language): PageNotice {
  return { ...messagesIn(language).staff.paused, buttons: [] };
}

export function textNotice(language: Language, text: StaffText, onRead: () => void): PageNotice {
  const { from, read, texts } = messagesIn(language).staff;
  const body = text.kind === 'text' ? text.text : texts[text.text];
  return { title: from, body, buttons: [{ id: 'sign:read', label: read, onPress: onRead }] };
}

/** Both answers look alike, as with a consent. */
export function sharingQuestion(language: Language, answer: (isAllowed: boolean) => void): PageNotice {
  const { title, body, no, yes } = messagesIn(language).staff.share;
  return {
    title,
    body,
    buttons: [
      { id: 'share:no', label: no, onPress: () => answer(false) },
      { id: 'share:yes', label: yes, onPress: () => answer(true) },
    ],
  };
}
