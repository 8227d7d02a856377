import { type ReactNode, useState } from 'react';
import { DEVICE_CHECK_PATH } from '../../protocol/device-report.ts';
import { HEADSETS_PATH, type Headset, type PairingCode } from '../../protocol/pairing.ts';
import { send, useApi } from '../shell/api.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { onSubmit } from '../shell/on-submit.ts';
import { useAction } from '../shell/use-action.ts';
import { useTimeFormat } from '../shell/use-gallery-settings.ts';
import { WORDS } from './words.ts';

const OWN_MACHINE = ['localhost', '127.0.0.1', '[::1]'];

export function PairDialog({ onClose }: { onClose(): void }): ReactNode {
  const { headsets: words, name: nameLabel } = useWords(WORDS);
  const timeOf = useTimeFormat({ timeStyle: 'short' });
  const { run, isBusy, error } = useAction();
  const [offer, setOffer] = useState<PairingCode>();
  const { data: headsets } = useApi<Headset[]>(HEADSETS_PATH, { refreshInterval: 2000 });
  const newcomer = offer && headsets?.find(({ pairedAtMs }) => pairedAtMs >= offer.madeAtMs);
  const submit = onSubmit(({ name }) =>
    run(async () =>
      setOffer(await send('POST', '/api/staff/pairing-codes', { name: name?.trim() || undefined })),
    ),
  );

  return (
    <Dialog title={words.pair} onClose={onClose}>
      {!offer && (
        <form className="stack" onSubmit={submit}>
          <label className="field">
            {nameLabel}
            <input name="name" maxLength={40} />
            <small>{words.nameHint}</small>
          </label>
          <Failure error={error} />
          <button type="submit" className="primary" disabled={isBusy}>
            {words.getCode}
          </button>
        </form>
      )}
      <div className="stack" role="status">
        {newcomer && <p className="notice good">{words.paired(newcomer.name)}</p>}
        {offer && !newcomer && (
          <>
            <p>{words.steps(location.origin + DEVICE_CHECK_PATH)}</p>
            <p className="setup-code">{offer.code.replace(/^\d{3}/, '$& ')}</p>
            <p className="muted">{words.until(timeOf(offer.expiresAtMs))}</p>
            {OWN_MACHINE.includes(location.hostname) && <p className="notice info">{words.ownMachine}</p>}
          </>
        )}
      </div>
    </Dialog>
  );
}
