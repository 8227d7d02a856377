import './setup.css';
import type { ComponentType, ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { mayActAs, type Role } from '../../protocol/accounts.ts';
import { useAccount } from '../shell/account.ts';
import { useWords } from '../shell/language.ts';
import { AccountList } from './account-list.tsx';
import { AuditTrail } from './audit-trail.tsx';
import { GalleryForm } from './gallery-form.tsx';
import { HeadsetList } from './headset-list.tsx';
import { OwnAccount } from './own-account.tsx';
import { WORDS } from './words.ts';

const TABS: { id: keyof typeof WORDS.en.tabs; needs?: Role; Body: ComponentType }[] = [
  { id: 'headsets', needs: 'staff', Body: HeadsetList },
  { id: 'gallery', needs: 'admin', Body: GalleryForm },
  { id: 'accounts', needs: 'admin', Body: AccountList },
  { id: 'audit', needs: 'admin', Body: AuditTrail },
  { id: 'me', Body: OwnAccount },
];

export default function SetupPage(): ReactNode {
  const words = useWords(WORDS);
  const { role } = useAccount();
  const [location] = useLocation();
  const tabs = TABS.filter(({ needs }) => !needs || mayActAs(role, needs));
  const open = tabs.find(({ id }) => location === `/${id}`) ?? tabs[0];
  return (
    <div className="page setup">
      <h1>{words.title}</h1>
      <nav className="row" aria-label={words.title}>
        {tabs.map(({ id }) => (
          <Link
            key={id}
            href={`/${id}`}
            className={id === open?.id ? 'button primary' : 'button'}
            aria-current={id === open?.id ? 'page' : undefined}
          >
            {words.tabs[id]}
          </Link>
        ))}
      </nav>
      {open && <open.Body />}
    </div>
  );
}
