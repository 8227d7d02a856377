import { CODE_ALPHABET, CODE_LENGTH, spellCode } from '../../protocol/keepsake-ticket.ts';
import { inset } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import { PAGE_MARGIN_MM } from '../boards/paint-notice.ts';
import { drawIcon } from '../ui/icons.ts';
import type { Panel } from '../ui/panel.ts';
import { cells, TEXT_ON } from '../ui/sheet.ts';
import type { CodeTrouble } from './ask-server.ts';
import type { WORDS } from './words.ts';

export interface KeypadState {
  typed: string;
  trouble: CodeTrouble | null;
}

/** The code, a row of digits and two of letters, and the ways on. */
const GRID = { columns: 11, rows: 5, gapMm: 10, paddingMm: 36 };
const DIGITS = 10;

/** Only the keys that a code can hold. A key changes `state` and then answers, to be painted again. */
export function paintKeypad(
  page: Panel,
  words: typeof WORDS.en.keypad,
  state: KeypadState,
  answer: (pressed: 'key' | 'enter' | 'skip') => void,
): void {
  const type = (typed: string) => (): void => {
    state.typed = typed.slice(0, CODE_LENGTH);
    answer('key');
  };
  page.paint((sheet) => {
    sheet.page(sheet.box, PAGE_MARGIN_MM);
    const room = inset(sheet.box, GRID.paddingMm);
    const row = cells(room, 1, GRID.rows, GRID.gapMm);
    const key = cells(room, GRID.columns, GRID.rows, GRID.gapMm);

    const head = cells(inset(row(0), 12, 0), 2, 1, GRID.gapMm);
    const colour = state.trouble ? COLOURS.seal : COLOURS.ink;
    sheet.text(words[state.trouble ?? 'title'], head(0), { size: 28, colour, align: 'left' });
    sheet.text(spellCode(state.typed.padEnd(CODE_LENGTH, '·')), head(1), { size: 52 });

    [...CODE_ALPHABET].forEach((letter, index) => {
      const box = key(GRID.columns + index + (index < DIGITS ? 0 : 1));
      const button = { id: `code:${letter}`, label: letter, onPress: type(state.typed + letter) };
      sheet.button({ ...button, tone: 'shade' }, box, { size: 40 });
    });
    const erase = key(GRID.columns + DIGITS);
    sheet.wash(erase, 'ink');
    drawIcon(sheet.context, 'erase', inset(erase, 20), TEXT_ON.ink);
    sheet.target({ id: 'code:erase', label: words.erase, onPress: type(state.typed.slice(0, -1)) }, erase);

    const foot = cells(row(GRID.rows - 1), 2, 1, GRID.gapMm);
    const style = { size: 30 };
    sheet.button(
      { id: 'code:skip', label: words.skip, tone: 'ink', onPress: () => answer('skip') },
      foot(0),
      style,
    );
    if (state.typed.length < CODE_LENGTH) return;
    sheet.button(
      { id: 'code:enter', label: words.enter, tone: 'seal', onPress: () => answer('enter') },
      foot(1),
      style,
    );
  });
}
