import { create as createQr } from 'qrcode';
import { KEEPSAKE_PAGE_PATH, keepsakeLink } from '../../protocol/keepsake-page.ts';
import { spellCode, type Ticket } from '../../protocol/keepsake-ticket.ts';
import type { Box } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import { awaitAnswer } from '../arrival/await-answer.ts';
import { paintNotice } from '../boards/paint-notice.ts';
import type { Guest } from '../hosting/attachment.ts';
import type { Sheet } from '../ui/sheet.ts';
import { wordsIn } from '../words/words-in.ts';
import { WORDS } from './words.ts';

/** Long enough to copy it down, and then it is out of the next visitor's sight. */
const PATIENCE_MS = 60_000;
const MIDDLE_MM = 250;
const CODE_MM = 116;
/** The blank border that a scanner needs, in modules. */
const QUIET_ZONE = 3;

/** On a screen there is a QR code too. In a headset no phone could see one. */
export async function showCode(
  { station, signal }: Guest,
  ticket: Ticket,
  origin: string | null,
): Promise<void> {
  const words = wordsIn(WORDS, station.transcript.snapshot().language).code;
  const link = origin && !station.pointers.immersive ? keepsakeLink(origin, ticket.secret) : null;
  const address = origin && new URL(KEEPSAKE_PAGE_PATH, origin).href.replace(/^https:\/\/|\/$/g, '');
  const way = link ? words.scan : address ? words.openAt(address) : words.askStaff;

  const paint = (sheet: Sheet, box: Box): void => {
    const beside = link ? { ...box, width: box.width - box.height - 30 } : box;
    sheet.text(spellCode(ticket.code), { ...beside, height: CODE_MM }, { size: 76, colour: COLOURS.seal });
    sheet.text(
      `${way}\n${words.returning}`,
      { ...beside, y: box.y + CODE_MM, height: box.height - CODE_MM },
      { size: 28 },
    );
    if (link) drawQr(sheet.context, link, { ...box, x: box.x + box.width - box.height, width: box.height });
  };
  await awaitAnswer<true>(station, signal, {
    patienceMs: PATIENCE_MS,
    pose: (answer) =>
      void paintNotice(station.page, {
        title: words.title,
        middle: { heightMm: MIDDLE_MM, paint },
        buttons: [{ id: 'keepsake:done', label: words.done, onPress: () => answer(true) }],
      }),
  });
}

function drawQr(context: CanvasRenderingContext2D, link: string, box: Box): void {
  const { size, data } = createQr(link, { errorCorrectionLevel: 'L' }).modules;
  const step = box.width / (size + 2 * QUIET_ZONE);
  context.fillStyle = 'white';
  context.fillRect(box.x, box.y, box.width, box.height);
  context.fillStyle = 'black';
  // One path, so that no hairline shows between the squares.
  context.beginPath();
  data.forEach((isDark, index) => {
    const [column, row] = [QUIET_ZONE + (index % size), QUIET_ZONE + Math.floor(index / size)];
    if (isDark) context.rect(box.x + column * step, box.y + row * step, step, step);
  });
  context.fill();
}
