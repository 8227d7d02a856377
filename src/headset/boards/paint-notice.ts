import { inset } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import type { Panel } from '../ui/panel.ts';
import { type Button, cells, type Sheet } from '../ui/sheet.ts';

export interface PageNotice {
  title: string;
  body?: string;
  buttons: readonly Button[];
  /** Paints between the title and the buttons, in place of a body. */
  middle?: { heightMm: number; paint(sheet: Sheet, box: Sheet['box']): void };
}

export const PAGE_MARGIN_MM = 14;
const PADDING_MM = { across: 64, down: 40 };
const TITLE = { heightMm: 70, sizeMm: 42 };
const BODY_STYLE = { size: 29, colour: COLOURS.ink };
const BUTTON = { heightMm: 84, widestMm: 400, gapMm: 20, sizeMm: 32 };
const GAP_MM = 22;

/** A page with a title, some words and a row of answers, only as tall as they need. */
export function paintNotice(page: Panel, { title, body, buttons, middle }: PageNotice): void {
  page.paint((sheet) => {
    const room = inset(sheet.box, PADDING_MM.across, PADDING_MM.down);
    const fixedMm = TITLE.heightMm + GAP_MM + (buttons.length > 0 ? BUTTON.heightMm + GAP_MM : 0);
    const bodyRoom = { ...room, height: room.height - fixedMm };
    const middleMm = body ? sheet.measure(body, bodyRoom, BODY_STYLE).height + 1 : (middle?.heightMm ?? 0);
    const leaf = inset(sheet.box, 0, (bodyRoom.height - middleMm) / 2);
    sheet.page(leaf, PAGE_MARGIN_MM);

    const titleBox = { ...room, y: leaf.y + PADDING_MM.down, height: TITLE.heightMm };
    const middleBox = { ...room, y: titleBox.y + TITLE.heightMm + GAP_MM * 0.6, height: middleMm };
    sheet.text(title, titleBox, { size: TITLE.sizeMm });
    if (body) sheet.text(body, middleBox, BODY_STYLE);
    else middle?.paint(sheet, middleBox);

    const rowMm = Math.min(room.width, buttons.length * BUTTON.widestMm);
    const row = {
      x: (sheet.box.width - rowMm) / 2,
      y: leaf.y + leaf.height - PADDING_MM.down - BUTTON.heightMm - 4,
      width: rowMm,
      height: BUTTON.heightMm,
    };
    const cell = cells(row, buttons.length, 1, BUTTON.gapMm);
    buttons.forEach((button, index) => {
      sheet.button({ tone: 'ink', ...button }, cell(index), { size: BUTTON.sizeMm });
    });
  });
}
