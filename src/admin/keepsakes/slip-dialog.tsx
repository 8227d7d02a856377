import { Printer } from 'lucide-react';
import { toString as qrAsSvg } from 'qrcode';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import { type Slip, STAFF_KEEPSAKES_PATH } from '../../protocol/keepsake-desk.ts';
import { KEEPSAKE_PAGE_PATH, keepsakeLink } from '../../protocol/keepsake-page.ts';
import { spellCode } from '../../protocol/keepsake-ticket.ts';
import { useApi } from '../shell/api.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { textIn } from '../shell/text-in.ts';
import { useTimeFormat } from '../shell/use-gallery-settings.ts';
import { WORDS } from './words.ts';

export function SlipDialog({ visitId, onClose }: { visitId: string; onClose(): void }): ReactNode {
  const words = useWords(WORDS).dialog;
  const timeOf = useTimeFormat({ dateStyle: 'medium', timeStyle: 'short' });
  // Each fetch is an entry in the audit.
  const { data: slip, error } = useApi<Slip>(`${STAFF_KEEPSAKES_PATH}/slips/${encodeURIComponent(visitId)}`, {
    revalidateOnFocus: false,
  });
  return (
    <Dialog title={words.title} className="keepsakes-dialog" onClose={onClose}>
      <Failure error={error} refusals={{ unknown: words.unknown }} />
      {slip && !error && (
        <div className="keepsakes-handover">
          <PrintedSlip slip={slip} />
          <div className="stack keepsakes-aside">
            <p>
              <strong>{words.headset(slip.headset)}</strong>
              <br />
              {timeOf(slip.beganAtMs)}
            </p>
            <p className="muted">{words.theirsAlone}</p>
            <button type="button" className="primary" onClick={() => print()}>
              <Printer aria-hidden />
              {words.print}
            </button>
          </div>
        </div>
      )}
    </Dialog>
  );
}

/** In the visitor's language, and narrow enough for a receipt printer. */
function PrintedSlip({ slip }: { slip: Slip }): ReactNode {
  const language = slip.language === 'ko' ? 'ko' : 'en';
  const words = WORDS[language].slip;
  const origin = slip.origin ?? location.origin;
  const { data: qr } = useSWR(keepsakeLink(origin, slip.ticket.secret), (link) =>
    qrAsSvg(link, { type: 'svg', margin: 2 }),
  );
  const dateOf = new Intl.DateTimeFormat(WORDS[language].locale, {
    dateStyle: 'long',
    timeZone: slip.timeZone,
  }).format;
  return (
    <div className="keepsakes-slip" lang={language}>
      <h3>{words.title(textIn(slip.host, language) ?? '')}</h3>
      <p>{dateOf(slip.beganAtMs)}</p>
      {qr && <img src={`data:image/svg+xml,${encodeURIComponent(qr)}`} alt={words.qr} />}
      <p>{words.scan}</p>
      <p className="keepsakes-code">{spellCode(slip.ticket.code)}</p>
      <p>{words.returning}</p>
      <small>
        {new URL(KEEPSAKE_PAGE_PATH, origin).href}
        <br />
        {words.expiry(dateOf(slip.expiresAtMs))}
      </small>
    </div>
  );
}
