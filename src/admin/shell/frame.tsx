import { LogOut } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { Link, Redirect, Route, useLocation } from 'wouter';
import { mayActAs } from '../../protocol/accounts.ts';
import { AlertsElsewhere } from '../floor/alerts-elsewhere.tsx';
import { useAccount } from './account.ts';
import { send } from './api.ts';
import { Failure } from './failure.tsx';
import { useWords } from './language.ts';
import { LanguageButton } from './language-button.tsx';
import { PageBoundary } from './page-boundary.tsx';
import { PAGES } from './pages.ts';
import { useAction } from './use-action.ts';
import { WORDS } from './words.ts';

/** The rail of pages, and the one that is open. */
export function Frame(): ReactNode {
  const words = useWords(WORDS);
  const { role } = useAccount();
  const [location] = useLocation();
  const { run, error } = useAction();
  const pages = PAGES.filter(({ roles }) => roles.includes(role));
  const open = pages.find(({ id }) => id === location.split('/')[1]);
  if (!open) return <Redirect to={`/${pages[0]?.id}`} replace />;

  // Loading afresh leaves nothing of this account in the page's memory.
  const signOut = (): Promise<void> =>
    send('POST', '/api/account/logout').then(() => window.location.reload());
  return (
    <div className="frame">
      <title>{`${words.pages[open.id]} · ${words.product}`}</title>
      <header className="rail">
        <span className="mark" aria-hidden>
          문안
        </span>
        <nav aria-label={words.navigation}>
          {pages.map(({ id, Icon }) => (
            <Link key={id} href={`/${id}`} aria-current={id === open.id ? 'page' : undefined}>
              <Icon aria-hidden />
              {words.pages[id]}
            </Link>
          ))}
        </nav>
        <LanguageButton />
        <button type="button" className="quiet" onClick={() => run(signOut)}>
          <LogOut aria-hidden />
          {words.signOut}
        </button>
      </header>
      <main>
        <Failure error={error} />
        <PageBoundary key={open.id}>
          <Suspense fallback={<p className="page muted">{words.loading}</p>}>
            <Route path={`/${open.id}`} nest>
              <open.Body />
            </Route>
          </Suspense>
        </PageBoundary>
        {open.id !== 'floor' && mayActAs(role, 'staff') && <AlertsElsewhere />}
      </main>
    </div>
  );
}
