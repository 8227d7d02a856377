import type { KeepsakeRecord, MoodScore } from '../../protocol/keepsake-record.ts';
import { CODE_LENGTH, drawToken, SECRET_LENGTH, type Ticket } from '../../protocol/keepsake-ticket.ts';
import type { Attachment, Guest } from '../hosting/attachment.ts';
import { wasPaired } from '../offline/pairing.ts';
import { askMood } from './ask-mood.ts';
import { askAddress } from './ask-server.ts';
import { Gatherer } from './gatherer.ts';
import { recogniseGuest } from './recognise-guest.ts';
import { showCode } from './show-code.ts';

function newTicket(): Ticket {
  const draw = crypto.getRandomValues.bind(crypto);
  return { code: drawToken(CODE_LENGTH, draw), secret: drawToken(SECRET_LENGTH, draw) };
}

/** The keepsake's part in a visit: a code and a mood before it, the gathering during it, a mood and the code after. */
export function gatherKeepsake(guest: Guest): Attachment {
  // A browser that is not paired stores nothing, so a code would open nothing.
  if (!wasPaired()) return {};
  const { choices, journal } = guest;
  let ticket = newTicket();
  let origin: string | null = null;
  let gatherer: Gatherer | undefined;
  let arrivingMood: MoodScore | undefined;

  const send = (keepsake: KeepsakeRecord): void => journal.add({ type: 'keepsake', keepsake });

  return {
    async before(): Promise<void> {
      void askAddress().then((address) => {
        origin = address;
      });
      const known = await recogniseGuest(guest);
      if (known) {
        ticket = known.ticket;
        guest.settings.returning = known.returning;
        guest.rememberedTexts = known.rememberedTexts;
      }
      // An adult who let their words be kept has said their age and is pressing buttons. Nobody else is asked.
      if (choices.keeps && choices.audience === 'adult') arrivingMood = await askMood(guest, 'arriving');
    },
    attach({ visit, scenes }): void {
      gatherer = new Gatherer({
        visit,
        pack: guest.station.exhibit.pack,
        keeps: choices.keeps,
        ticket,
        brushwork: () => scenes.brushwork(),
        send,
      });
      if (arrivingMood) send({ kind: 'mood', moment: 'arriving', score: arrivingMood });
    },
    detach: () => gatherer?.close(),
    async after(): Promise<void> {
      const score = arrivingMood && (await askMood(guest, 'leaving'));
      if (score) send({ kind: 'mood', moment: 'leaving', score });
      await showCode(guest, ticket, origin);
    },
  };
}
