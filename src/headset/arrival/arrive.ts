import type { Language } from '../../content/schema/scalars.ts';
import type { Devices } from '../station/devices.ts';
import type { Station } from '../station/station.ts';
import type { Choices } from './choices.ts';
import { Interview } from './interview.ts';
import { teachPointing } from './teach-pointing.ts';
import { teachSpeaking } from './teach-speaking.ts';

export type { Choices };

/** Takes one visitor from putting the headset on to the moment before her greeting. */
export async function arrive(
  station: Station,
  signal: AbortSignal,
  { context, microphone }: Devices,
  usualLanguage: Language,
): Promise<Choices> {
  const { pointers, seat, staff } = station;
  // Whoever came in by a screen has just pressed a button there, and needs no lesson in it.
  const isActive = pointers.immersive ? await teachPointing(station, signal) : true;
  // The headset has settled on the head by now.
  seat.placeAgainIfMoved(pointers.head.position);
  if (microphone) await teachSpeaking(station, signal, context, microphone);

  const interview = new Interview(station, signal, usualLanguage, isActive);
  await interview.askWho();
  await interview.giveNotices();
  await interview.askConsents();
  await interview.askComfort();
  await interview.awaitGroup();
  // Staff may have started it before it was on a head.
  seat.placeAgainIfMoved(pointers.head.position);
  // A booking that somebody had begun on goes with them, and above all its guardian's consent.
  if (signal.aborted) staff.standing.usedBooking = interview.bookingInUse ?? staff.standing.usedBooking;
  return interview.choices;
}
