import { MOOD_SCORES, type MoodMoment, type MoodScore } from '../../protocol/keepsake-record.ts';
import { type Box, inset } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import { awaitAnswer } from '../arrival/await-answer.ts';
import { paintNotice } from '../boards/paint-notice.ts';
import type { Guest } from '../hosting/attachment.ts';
import { cells, type Sheet } from '../ui/sheet.ts';
import { wordsIn } from '../words/words-in.ts';
import { WORDS } from './words.ts';

const PATIENCE_MS = 15_000;
const FACE = { radiusMm: 40, fromTopMm: 62, lineMm: 4 };
const CARD_MM = 184;
const LABEL_MM = 70;
const NOTE_MM = 52;

/** One press, which can be skipped. */
export async function askMood(
  { station, signal }: Guest,
  moment: MoodMoment,
): Promise<MoodScore | undefined> {
  const words = wordsIn(WORDS, station.transcript.snapshot().language).mood;
  const answer = await awaitAnswer<MoodScore | 'skip'>(station, signal, {
    patienceMs: PATIENCE_MS,
    pose(give): undefined {
      const paint = (sheet: Sheet, box: Box): void => {
        const note = { ...box, y: box.y + CARD_MM, height: NOTE_MM };
        sheet.text(words.use, note, { size: 25, colour: COLOURS.inkSoft });
        const cell = cells({ ...box, height: CARD_MM }, MOOD_SCORES.length, 1, 16);
        MOOD_SCORES.forEach((score, index) => {
          const card = cell(index);
          const label = words.scores[score];
          sheet.wash(card, 'shade');
          drawFace(sheet.context, card, score);
          const below = { ...card, y: card.y + card.height - LABEL_MM, height: LABEL_MM };
          sheet.text(label, inset(below, 6, 4), { size: 27 });
          sheet.target({ id: `mood:${score}`, label, onPress: () => give(score) }, card);
        });
      };
      paintNotice(station.page, {
        title: words[moment],
        middle: { heightMm: CARD_MM + NOTE_MM, paint },
        buttons: [{ id: 'mood:skip', label: words.skip, onPress: () => give('skip') }],
      });
    },
  });
  return answer === 'skip' ? undefined : answer;
}

/** Its mouth goes from a frown at 1 to a smile at 5. */
function drawFace(context: CanvasRenderingContext2D, card: Box, score: MoodScore): void {
  const radius = FACE.radiusMm;
  const smile = (score - 3) * 0.24 * radius;
  const mouthY = 0.4 * radius - smile / 3;
  context.save();
  context.translate(card.x + card.width / 2, card.y + FACE.fromTopMm);
  Object.assign(context, { strokeStyle: COLOURS.ink, lineWidth: FACE.lineMm, lineCap: 'round' });
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  for (const side of [-1, 1]) {
    context.moveTo(side * 0.34 * radius, -0.3 * radius);
    context.lineTo(side * 0.34 * radius, -0.14 * radius);
  }
  context.moveTo(-0.42 * radius, mouthY);
  context.quadraticCurveTo(0, mouthY + smile, 0.42 * radius, mouthY);
  context.stroke();
  context.restore();
}
