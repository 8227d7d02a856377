import { existsSync } from 'node:fs';
import { nameSchema } from '../../protocol/accounts.ts';
import { Accounts } from '../../server/access/accounts.ts';
import { newToken } from '../../server/access/token.ts';
import { Audit } from '../../server/store/audit.ts';
import { openStore, storePath } from '../../server/store/open-store.ts';
import { type DataOptions, dataDirOf, UsageError } from '../options.ts';
import { printJson } from '../print-notice.ts';

/** The way back in for an administrator who has forgotten theirs. */
export async function resetPassword(name: string, options: DataOptions): Promise<void> {
  const dataDir = dataDirOf(options);
  if (!existsSync(storePath(dataDir)))
    throw new UsageError(`No server has run in ${dataDir}. Name its folder with --data.`);
  const store = openStore(dataDir);
  try {
    const accounts = new Accounts(store);
    const account = accounts.named(nameSchema.safeParse(name).data ?? '');
    const known = accounts.list().map((each) => each.name);
    if (!account)
      throw new UsageError(`There is no account "${name}". There are: ${known.join(', ') || 'none'}.`);
    const password = newToken();
    await accounts.setPassword(account.id, password);
    new Audit(store, console.error).note({ name: 'munan password' }, 'password-reset', account.name);
    if (options.json) printJson({ name: account.name, password });
    else console.log(`The password of ${account.name} is now ${password}\nChange it on the Set-up page.`);
  } finally {
    store.close();
  }
}
