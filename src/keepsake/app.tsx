import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { SHARED_PREFIX } from '../protocol/keepsake-page.ts';
import { CodeForm } from './code-form.tsx';
import { Keepsake } from './keepsake.tsx';
import { ChosenLanguage } from './language.ts';
import { SharedPage } from './memoir/shared-page.tsx';
import type { PageLanguage } from './words.ts';

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** What follows the `#` says which page this is: a keepsake, a shared chapter, or the form for a code. */
export function App(): ReactNode {
  const token = useSyncExternalStore(onHashChange, () => location.hash.slice(1));
  const choice = useState<PageLanguage | null>(null);
  return (
    <ChosenLanguage value={choice}>
      {token === '' ? (
        <CodeForm />
      ) : token.startsWith(SHARED_PREFIX) ? (
        <SharedPage key={token} token={token.slice(SHARED_PREFIX.length)} />
      ) : (
        <Keepsake key={token} secret={token} />
      )}
    </ChosenLanguage>
  );
}
