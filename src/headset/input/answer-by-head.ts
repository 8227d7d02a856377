import type { VisitView } from '../../engine/visit/view.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import type { Attachment, Guest } from '../hosting/attachment.ts';
import type { Hearing } from '../speech/visit-audio.ts';
import { HeadSigns } from './head-signs.ts';

const ANSWERS = { nod: 'yes', shake: 'no' } as const;

/** In a headset, a nod or a shake of the head chooses the yes or the no card. */
export function answerByHead({ station }: Guest): Attachment {
  const signs = new HeadSigns();
  let visit: Visit | undefined;
  let hearing: Readonly<Hearing> | undefined;
  let isAsked = false;
  return {
    attach(hosting): void {
      visit = hosting.visit;
      hearing = hosting.audio.hearing;
      visit.onView((view) => {
        isAsked = awaitsYesOrNo(view);
      });
    },
    update(deltaS): void {
      // A visitor who is speaking or typing moves their head too, and their words are the answer.
      const isOccupied =
        station.isPageOpen || hearing?.state === 'hearing' || hearing?.state === 'recognising';
      if (!isAsked || isOccupied || !station.pointers.immersive) {
        signs.forget();
        return;
      }
      const sign = signs.read(station.pointers.head, deltaS);
      const card = sign && visit?.view.cards.find(({ kind }) => kind === ANSWERS[sign]);
      if (card) visit?.choose(card);
    },
  };
}

/** Only once she has finished asking, since people nod along as they listen. */
function awaitsYesOrNo({ attitude, cards }: VisitView): boolean {
  return attitude === 'listening' && cards.some(({ kind }) => kind === 'yes');
}
