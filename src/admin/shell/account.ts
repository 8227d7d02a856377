import { createContext, use } from 'react';
import type { Account } from '../../protocol/accounts.ts';

export const AccountContext = createContext<Account | null>(null);

/** Every page is behind the login, so there is always one. */
export function useAccount(): Account {
  return use(AccountContext) as Account;
}
