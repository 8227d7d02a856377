import { type ReactNode, useEffect } from 'react';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { SIGNED_IN_PATH, type SignedIn } from '../../protocol/accounts.ts';
import { AccountContext } from './account.ts';
import { useApi } from './api.ts';
import { Door } from './door.tsx';
import { Failure } from './failure.tsx';
import { Frame } from './frame.tsx';
import { useLanguage } from './language.ts';

export function Shell(): ReactNode {
  const { data, error } = useApi<SignedIn>(SIGNED_IN_PATH);
  const language = useLanguage();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  if (!data) return <Failure error={error} />;
  if (!data.account) return <Door isFirstRun={data.isFirstRun} />;
  return (
    <AccountContext value={data.account}>
      <Router hook={useHashLocation}>
        <Frame />
      </Router>
    </AccountContext>
  );
}
