import { type PageNotice, paintNotice } from '../boards/paint-notice.ts';
import type { Station } from '../station/station.ts';
import { messagesIn } from '../words/messages-in.ts';
import { awaitAnswer } from './await-answer.ts';
import { NextWearer } from './next-wearer.ts';

/** Waits until somebody presses, staff start a visit, or the headset is on another head. */
export async function awaitNextVisitor(
  station: Station,
  signal: AbortSignal,
  words: Omit<PageNotice, 'buttons'>,
  isOffHead: boolean,
): Promise<void> {
  const { pointers, transcript } = station;
  const label = messagesIn(transcript.snapshot().language).parting.begin;
  await awaitAnswer<true>(station, signal, {
    patienceMs: Number.POSITIVE_INFINITY,
    pose(answer) {
      paintNotice(station.page, { ...words, buttons: [{ id: 'begin', label, onPress: () => answer(true) }] });
      const wearer = new NextWearer(pointers.head, isOffHead);
      return (deltaS) => {
        if (pointers.immersive && wearer.hasCome(deltaS)) answer(true);
      };
    },
  });
}
