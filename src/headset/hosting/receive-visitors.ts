import type { Language } from '../../content/schema/scalars.ts';
import { arrive } from '../arrival/arrive.ts';
import { awaitAnswer } from '../arrival/await-answer.ts';
import { awaitNextVisitor } from '../arrival/await-next-visitor.ts';
import { openJournal } from '../offline/journal.ts';
import { updateBetweenVisits } from '../offline/update-between-visits.ts';
import type { Devices } from '../station/devices.ts';
import type { Leaving, Station } from '../station/station.ts';
import { messagesIn } from '../words/messages-in.ts';
import { nameInEachLanguage } from '../words/name-in-each-language.ts';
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
    const signal = untilTheyLeave(station);
    await receive(station, signal, devices, usualLanguage);
    station.transcript.setLanguage(usualLanguage);
    station.staff.forgetVisitor();
    // A headset that has slept may have woken on another head, which is then the next visitor's.
    if (signal.aborted && signal.reason !== 'slept') await standBy(station, signal.reason);
    station.seat.placeAgain();
  }
}

/** Aborts, with a `Leaving` as its reason, once whoever has the headset now is gone. */
function untilTheyLeave(station: Station): AbortSignal {
  const visitor = new AbortController();
  station.onLeave = (how) => visitor.abort(how);
  return visitor.signal;
}

async function receive(
  station: Station,
  signal: AbortSignal,
  devices: Devices,
  usualLanguage: Language,
): Promise<void> {
  const { staff, transcript, veil } = station;
  transcript.setLanguage(usualLanguage);
  veil.wanted = DIMMED;
  staff.enter('arriving');
  const choices = await arrive(station, signal, devices, usualLanguage);
  if (signal.aborted) return;

  // A fault in a step around the visit must cost neither this visit nor the next.
  await updateBetweenVisits(station).catch(reportError);
  const guest: Guest = { station, devices, signal, choices, journal: openJournal(choices), settings: {} };
  const attachments = attachmentsFor(guest);
  for (const each of attachments) await each.before?.().catch(reportError);
  // A visitor who has gone before her greeting takes their booking with them, as one who stays does.
  if (signal.aborted && choices.booking) staff.standing.usedBooking = choices.booking;
  await host(guest, attachments);
  for (const each of attachments) await each.after?.().catch(reportError);

  const { title, kept, notKept, takeOff } = messagesIn(transcript.snapshot().language).parting;
  const body = [choices.keeps ? kept : notKept, ...(station.pointers.immersive ? [takeOff] : [])].join('\n');
  await awaitNextVisitor(station, signal, { title, body }, false);
}

async function host(guest: Guest, attachments: Attachment[]): Promise<void> {
  const { station, signal } = guest;
  if (signal.aborted) return;
  const hosted = new HostedVisit(guest, attachments);
  let endedS = 0;
  station.veil.wanted = 0;
  await awaitAnswer<true>(station, signal, {
    patienceMs: Number.POSITIVE_INFINITY,
    isMoot: () => false,
    pose(answer) {
      hosted.begin();
      return (deltaS) => {
        hosted.update(deltaS);
        if (hosted.visit.view.ended) endedS += deltaS;
        if (endedS >= AFTER_FAREWELL_S) answer(true);
      };
    },
  });
  const leaving = signal.reason === 'staff' ? 'staff' : 'left';
  hosted.dispose(hosted.visit.view.ended ? 'finished' : leaving);
  station.veil.wanted = DIMMED;
}

/** Shows nothing of the visitor who has gone, not even their language. */
async function standBy(station: Station, leaving: Leaving): Promise<void> {
  const woken = new AbortController();
  station.onLeave = (how) => how === 'slept' && woken.abort();
  station.staff.enter('waiting');
  await updateBetweenVisits(station).catch(reportError);
  const title = nameInEachLanguage(station.exhibit.pack.persona);
  await awaitNextVisitor(station, woken.signal, { title }, leaving === 'put-down');
}
