import type { Language } from '../../content/schema/scalars.ts';
import { arrive } from '../arrival/arrive.ts';
import { awaitAnswer } from '../arrival/await-answer.ts';
import { awaitNextVisitor } from '../arrival/await-next-visitor.ts';
import { openJournal } from '../offline/journal.ts';
import { updateBetweenVisits } from '../offline/update-between-visits.ts';
import type { Devices } from '../station/devices.ts';
import type { Station } from '../station/station.ts';
import type { Attachment, Guest } from './attachment.ts';
import { attachmentsFor } from './attachments.ts';
import { HostedVisit } from './hosted-visit.ts';

const DIMMED = 0.45;
/** Her last words and her bow stay a moment before the room dims. */
const AFTER_FAREWELL_S = 4;

/** Receives one visitor after another for as long as the page is open. */
export async function receiveVisitors(
  station: Station,
  devices: Devices,
  usualLanguage: Language,
): Promise<never> {
  for (;;) {
    // A headset that has slept may wake on another head, which must not find the last visitor's visit.
    const visitor = new AbortController();
    const { signal } = visitor;
    station.onWake = () => visitor.abort();

    station.transcript.setLanguage(usualLanguage);
    station.veil.wanted = DIMMED;
    const choices = await arrive(station, signal, devices, usualLanguage);
    await updateBetweenVisits(station);
    const guest: Guest = { station, devices, signal, choices, journal: openJournal(choices), settings: {} };
    const attachments = attachmentsFor(guest);
    for (const each of attachments) await each.before?.();
    station.veil.wanted = 0;
    await host(guest, attachments);
    station.veil.wanted = DIMMED;
    for (const each of attachments) await each.after?.();
    await awaitNextVisitor(station, signal, station.transcript.snapshot().language);
    station.seat.placeAgain();
  }
}

async function host(guest: Guest, attachments: Attachment[]): Promise<void> {
  const { station, signal } = guest;
  if (signal.aborted) return;
  const hosted = new HostedVisit(guest, attachments);
  let endedS = 0;
  await awaitAnswer<true>(station, signal, {
    patienceMs: Number.POSITIVE_INFINITY,
    pose(answer) {
      hosted.begin();
      return (deltaS) => {
        hosted.update(deltaS);
        if (hosted.visit.view.ended) endedS += deltaS;
        if (endedS >= AFTER_FAREWELL_S) answer(true);
      };
    },
  });
  hosted.dispose(hosted.visit.view.ended ? 'finished' : 'left');
}
