import type { Card, VisitView } from '../../engine/visit/view.ts';
import { inset } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import type { Panel } from '../ui/panel.ts';
import { TEXT_ON, type Tone } from '../ui/sheet.ts';
import { asHeading } from '../words/as-heading.ts';
import { messagesIn } from '../words/messages-in.ts';

/** For a card with the content's words, and for one with the interface's. */
const HEIGHT_MM = { worded: 104, plain: 78 };
const GAP_MM = 12;
const SIZE_MM = 27;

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
export function paintCards(panel: Panel, { cards, language }: VisitView, choose: (card: Card) => void): void {
  if (cards.length === 0) {
    panel.clear();
    return;
  }
  panel.paint((sheet) => {
    const wantedMm = cards.reduce((sum, card) => sum + heightOf(card) + GAP_MM, -GAP_MM);
    const squeeze = Math.min(1, sheet.box.height / wantedMm);
    let y = (sheet.box.height - wantedMm * squeeze) / 2;
    for (const card of cards) {
      const label = 'label' in card ? asHeading(card.label) : messagesIn(language).cards[card.kind];
      const tone = TONES[card.kind];
      const box = { ...sheet.box, y, height: heightOf(card) * squeeze };
      y += box.height + GAP_MM * squeeze;
      sheet.wash(box, tone);
      if (tone === 'paper')
        sheet.outline(inset(box, 6), 1, card.kind === 'activity' ? COLOURS.seal : COLOURS.rule);
      sheet.text(label, inset(box, 18, 8), { size: SIZE_MM, colour: TEXT_ON[tone] });
      sheet.target({ id: `card:${card.id}`, label, onPress: () => choose(card) }, box);
    }
  });
}

function heightOf(card: Card): number {
  return 'label' in card ? HEIGHT_MM.worded : HEIGHT_MM.plain;
}
