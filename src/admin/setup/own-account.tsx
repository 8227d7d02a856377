import { type ReactNode, useState } from 'react';
import { useAccount } from '../shell/account.ts';
import { send } from '../shell/api.ts';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { NewPasswordField } from '../shell/new-password-field.tsx';
import { onSubmit } from '../shell/on-submit.ts';
import { useAction } from '../shell/use-action.ts';
import { WORDS as SHELL_WORDS } from '../shell/words.ts';
import { WORDS } from './words.ts';

export function OwnAccount(): ReactNode {
  const { me: words, save } = useWords(WORDS);
  const { roles } = useWords(SHELL_WORDS);
  const { name, role } = useAccount();
  const { run, isBusy, error } = useAction();
  const [isChanged, setChanged] = useState(false);
  const submit = onSubmit(async (fields, form) =>
    setChanged(await run(() => send('POST', '/api/account/password', fields).then(() => form.reset()))),
  );
  return (
    <form className="card stack setup-narrow" onSubmit={submit}>
      <h2>{`${name} · ${roles[role]}`}</h2>
      <label className="field">
        {words.old}
        <input name="old" type="password" required autoComplete="current-password" />
      </label>
      <NewPasswordField label={words.password} />
      <Failure error={error} />
      <div className="row">
        <button type="submit" className="primary" disabled={isBusy}>
          {save}
        </button>
        <output>{isChanged && words.changed}</output>
      </div>
    </form>
  );
}
