import type { ReactNode } from 'react';
import { mutate } from 'swr';
import { SIGNED_IN_PATH } from '../../protocol/accounts.ts';
import { send } from './api.ts';
import { Failure } from './failure.tsx';
import { useWords } from './language.ts';
import { LanguageButton } from './language-button.tsx';
import { NewPasswordField } from './new-password-field.tsx';
import { onSubmit } from './on-submit.ts';
import { useAction } from './use-action.ts';
import { WORDS } from './words.ts';

/** Signing in, or on the first run making the first account. */
export function Door({ isFirstRun }: { isFirstRun: boolean }): ReactNode {
  const words = useWords(WORDS).login;
  const { run, isBusy, error } = useAction();
  const submit = onSubmit((fields) =>
    run(async () => {
      const key = new URLSearchParams(location.search).get('key') ?? '';
      await send('POST', isFirstRun ? '/api/setup' : '/api/login', { ...fields, key });
      history.replaceState(null, '', location.pathname + location.hash);
      await mutate(SIGNED_IN_PATH);
    }),
  );
  return (
    <main className="door">
      <form className="card stack" onSubmit={submit}>
        <div className="row spread">
          <span className="mark" aria-hidden>
            문안
          </span>
          <LanguageButton />
        </div>
        <h1>{isFirstRun ? words.firstTitle : words.title}</h1>
        {isFirstRun && <p className="muted">{words.firstLead}</p>}
        <label className="field">
          {words.name}
          <input name="name" required maxLength={40} autoComplete="username" autoCapitalize="none" />
        </label>
        {isFirstRun ? (
          <NewPasswordField />
        ) : (
          <label className="field">
            {words.password}
            <input name="password" type="password" required autoComplete="current-password" />
          </label>
        )}
        <Failure error={error} />
        <button type="submit" className="primary" disabled={isBusy}>
          {isFirstRun ? words.firstSubmit : words.submit}
        </button>
      </form>
    </main>
  );
}
