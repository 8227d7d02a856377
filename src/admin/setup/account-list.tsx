import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Account, ROLES } from '../../protocol/accounts.ts';
import { useAccount } from '../shell/account.ts';
import { send, useApi } from '../shell/api.ts';
import { Failure } from '../shell/failure.tsx';
import { FormDialog } from '../shell/form-dialog.tsx';
import { useWords } from '../shell/language.ts';
import { NewPasswordField } from '../shell/new-password-field.tsx';
import { WORDS as SHELL_WORDS } from '../shell/words.ts';
import { WORDS } from './words.ts';

const PATH = '/api/admin/accounts';
type Task = { kind: 'add' } | { kind: 'reset' | 'remove'; account: Account };

export function AccountList(): ReactNode {
  const { accounts: words, name, actions, save } = useWords(WORDS);
  const { roles } = useWords(SHELL_WORDS);
  const me = useAccount();
  const { data: accounts, error, mutate } = useApi<Account[]>(PATH);
  const [task, setTask] = useState<Task>();
  const close = (): void => {
    setTask(undefined);
    void mutate();
  };

  return (
    <section className="card stack">
      <div className="row spread">
        <p className="muted">{words.lead}</p>
        <button type="button" className="primary" onClick={() => setTask({ kind: 'add' })}>
          <Plus aria-hidden />
          {words.add}
        </button>
      </div>
      <Failure error={error} />
      <table>
        <thead>
          <tr>
            <th>{name}</th>
            <th>{words.role}</th>
            <th>
              <span className="unseen">{actions}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {accounts?.map((account) => (
            <tr key={account.id}>
              <th scope="row">{account.name}</th>
              <td>{roles[account.role]}</td>
              <td className="setup-actions">
                {account.id !== me.id &&
                  (['reset', 'remove'] as const).map((kind) => (
                    <button
                      key={kind}
                      type="button"
                      className="quiet"
                      onClick={() => setTask({ kind, account })}
                    >
                      {words[kind]}
                    </button>
                  ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {task?.kind === 'add' && (
        <FormDialog
          title={words.add}
          verb={save}
          act={(fields) => send('POST', PATH, fields)}
          refusals={words.refusals}
          onClose={close}
        >
          <label className="field">
            {name}
            <input name="name" required maxLength={40} autoComplete="off" autoCapitalize="none" />
          </label>
          <label className="field">
            {words.role}
            <select name="role">
              {ROLES.map((role) => (
                <option key={role} value={role}>
                  {roles[role]}
                </option>
              ))}
            </select>
          </label>
          <NewPasswordField />
        </FormDialog>
      )}
      {task?.kind === 'reset' && (
        <FormDialog
          title={task.account.name}
          verb={save}
          act={(fields) => send('PATCH', `${PATH}/${task.account.id}`, fields)}
          onClose={close}
        >
          <NewPasswordField label={words.reset} />
        </FormDialog>
      )}
      {task?.kind === 'remove' && (
        <FormDialog
          title={words.removeTitle(task.account.name)}
          verb={words.remove}
          isDangerous
          act={() => send('DELETE', `${PATH}/${task.account.id}`)}
          onClose={close}
        >
          <p>{words.removeBody}</p>
        </FormDialog>
      )}
    </section>
  );
}
