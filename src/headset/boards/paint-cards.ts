import { capitalised } from '../../content/capitalised.ts';
import type { Card, VisitView } from '../../engine/visit/view.ts';
import { inset } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import type { Panel } from '../ui/panel.ts';
import { TEXT_ON, type Tone } from '../ui/sheet.ts';
import { messagesIn } from '../words/messages-in.ts';

/** For a card with the content's words, and for one with the interface's. */
const HEIGHT_MM = { worded: 104, plain: 78 };
const GAP_MM = 12;
const SIZE_MM = 27;
/** The line under a yes or a no, and its share of the card's height. */
const HINT = { sizeMm: 22, share: 0.45 };

const TONES: Record<Card['kind'], Tone> = {
  question: 'paper',
  phrase: 'paper',
  option: 'paper',
  activity: 'paper',
  choice: 'paper',
  yes: 'seal',
  'go-on': 'night',
  no: 'night',
  skip: 'night',
};

/** The things that the visitor may choose in place of speaking, as a column of slips. */
export function paintCards(
  panel: Panel,
  { cards, language }: VisitView,
  readsHead: boolean,
  choose: (card: Card) => void,
): void {
  if (cards.length === 0) {
    panel.clear();
    return;
  }
  const words = messagesIn(language);
  const hintFor = ({ kind }: Card): string | undefined =>
    readsHead && (kind === 'yes' || kind === 'no') ? words.headSigns[kind] : undefined;
  const heightOf = (card: Card): number =>
    'label' in card || hintFor(card) ? HEIGHT_MM.worded : HEIGHT_MM.plain;
  panel.paint((sheet) => {
    const wantedMm = cards.reduce((sum, card) => sum + heightOf(card) + GAP_MM, -GAP_MM);
    const squeeze = Math.min(1, sheet.box.height / wantedMm);
    let y = (sheet.box.height - wantedMm * squeeze) / 2;
    for (const card of cards) {
      const label = 'label' in card ? capitalised(card.label) : words.cards[card.kind];
      const tone = TONES[card.kind];
      const box = { ...sheet.box, y, height: heightOf(card) * squeeze };
      y += box.height + GAP_MM * squeeze;
      sheet.wash(box, tone);
      if (tone === 'paper')
        sheet.outline(inset(box, 6), 1, card.kind === 'activity' ? COLOURS.seal : COLOURS.rule);
      const [room, hint, colour] = [inset(box, 18, 8), hintFor(card), TEXT_ON[tone]];
      const hintMm = hint ? room.height * HINT.share : 0;
      const above = { ...room, height: room.height - hintMm };
      sheet.text(label, above, { size: SIZE_MM, colour });
      if (hint)
        sheet.text(
          hint,
          { ...room, y: room.y + above.height, height: hintMm },
          { size: HINT.sizeMm, colour },
        );
      sheet.target({ id: `card:${card.id}`, label, onPress: () => choose(card) }, box);
    }
  });
}
