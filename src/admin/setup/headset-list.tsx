import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DEVICES_PATH, type DeviceReports, verdictOf } from '../../protocol/device-report.ts';
import { HEADSETS_PATH, type Headset } from '../../protocol/pairing.ts';
import { useAccount } from '../shell/account.ts';
import { send, useApi } from '../shell/api.ts';
import { Failure } from '../shell/failure.tsx';
import { FormDialog } from '../shell/form-dialog.tsx';
import { useWords } from '../shell/language.ts';
import { useAction } from '../shell/use-action.ts';
import { useTimeFormat } from '../shell/use-gallery-settings.ts';
import { PairDialog } from './pair-dialog.tsx';
import { WORDS } from './words.ts';

const TONES = { ready: 'good', limited: 'warn', unfit: 'bad' } as const;
type Task = { kind: 'pair' } | { kind: 'rename' | 'revoke'; headset: Headset };

export function HeadsetList(): ReactNode {
  const { headsets: words, name, actions, save } = useWords(WORDS);
  const dateOf = useTimeFormat({ dateStyle: 'medium' });
  const { role } = useAccount();
  const { data: headsets, error, mutate } = useApi<Headset[]>(HEADSETS_PATH);
  const { data: reports } = useApi<DeviceReports>(DEVICES_PATH, { refreshInterval: 10_000 });
  const [task, setTask] = useState<Task>();
  const close = (): void => {
    setTask(undefined);
    void mutate();
  };

  return (
    <>
      <section className="card stack">
        <div className="row spread">
          <p className="muted">{words.lead}</p>
          <button type="button" className="primary" onClick={() => setTask({ kind: 'pair' })}>
            <Plus aria-hidden />
            {words.pair}
          </button>
        </div>
        <Failure error={error} />
        {headsets?.length === 0 && <p className="notice">{words.none}</p>}
        {!!headsets?.length && (
          <table>
            <thead>
              <tr>
                <th>{name}</th>
                <th>{words.pairedOn}</th>
                <th>{words.check}</th>
                <th>
                  <span className="unseen">{actions}</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {headsets.map((headset) => {
                const report = reports?.[headset.id];
                const verdict = report && verdictOf(report);
                return (
                  <tr key={headset.id}>
                    <th scope="row">{headset.name}</th>
                    <td>{dateOf(headset.pairedAtMs)}</td>
                    <td>
                      <span className={`badge ${verdict ? TONES[verdict] : ''}`}>
                        {verdict ? words.verdicts[verdict] : words.unchecked}
                      </span>
                    </td>
                    <td className="setup-actions">
                      {(['rename', 'revoke'] as const).map((kind) => (
                        <button
                          key={kind}
                          type="button"
                          className="quiet"
                          onClick={() => setTask({ kind, headset })}
                        >
                          {words[kind]}
                        </button>
                      ))}
                    </td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
      </section>
      {role === 'admin' && <LinkRenewal />}
      {task?.kind === 'pair' && <PairDialog onClose={close} />}
      {task?.kind === 'rename' && (
        <FormDialog
          title={words.rename}
          verb={save}
          act={(fields) => send('PATCH', `${HEADSETS_PATH}/${task.headset.id}`, fields)}
          onClose={close}
        >
          <label className="field">
            {name}
            <input name="name" required maxLength={40} defaultValue={task.headset.name} />
          </label>
        </FormDialog>
      )}
      {task?.kind === 'revoke' && (
        <FormDialog
          title={words.revokeTitle(task.headset.name)}
          verb={words.revoke}
          isDangerous
          act={() => send('DELETE', `${HEADSETS_PATH}/${task.headset.id}`)}
          onClose={close}
        >
          <p>{words.revokeBody}</p>
        </FormDialog>
      )}
    </>
  );
}

function LinkRenewal(): ReactNode {
  const words = useWords(WORDS).headsets;
  const { run, isBusy, error } = useAction();
  const [token, setToken] = useState<string>();
  const renew = async (): Promise<void> =>
    setToken((await send<{ token: string }>('POST', '/api/admin/pairing-link')).token);
  return (
    <section className="card stack">
      <h2>{words.link}</h2>
      <div className="row spread">
        <p className="muted">{words.linkLead}</p>
        <button type="button" disabled={isBusy} onClick={() => run(renew)}>
          {words.renew}
        </button>
      </div>
      <Failure error={error} />
      {token && <output className="notice good">{`${location.origin}/?pair=${token}`}</output>}
    </section>
  );
}
