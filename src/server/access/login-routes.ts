import { type Context, Hono } from 'hono';
import { z } from 'zod';
import {
  type Account,
  firstAccountSchema,
  loginSchema,
  passwordSchema,
  SIGNED_IN_PATH,
  type SignedIn,
} from '../../protocol/accounts.ts';
import { parsed, refuse } from '../refuse.ts';
import type { Services } from '../services.ts';
import { addressOf } from './address-of.ts';
import { giveToken, tokenIn } from './cookies.ts';
import { GuessLimit } from './guess-limit.ts';

const WRONG_PASSWORDS_PER_MINUTE = 10;
const LOOPBACK = /^(localhost|(::ffff:)?127\.0\.0\.1|\[?::1\]?)$/;

export function loginRoutes({ accounts, headsets, audit }: Services): Hono {
  const routes = new Hono();
  const guesses = new GuessLimit(WRONG_PASSWORDS_PER_MINUTE);

  function logIn(context: Context, account: Account, action: string): Response {
    giveToken(context, 'login', accounts.logIn(account));
    audit.note(account, action);
    return context.json(account);
  }

  async function check(context: Context, name: string, password: string): Promise<Account> {
    const account = await guesses.try(addressOf(context), () => accounts.check(name, password));
    return account ?? refuse(400, 'The name or the password is wrong.', 'wrong-password');
  }

  routes.get(SIGNED_IN_PATH, (context) => {
    const account = accounts.byToken(tokenIn(context, 'login')) ?? null;
    const signedIn: SignedIn = { account, isFirstRun: accounts.list().length === 0 };
    return context.json(signedIn, 200, { 'cache-control': 'no-store' });
  });

  routes.post('/api/setup', parsed('json', firstAccountSchema), async (context) => {
    const { name, password, key } = context.req.valid('json');
    const refuseAsDone = (): never => refuse(409, 'There is an administrator already.', 'set-up-already');
    if (accounts.list().length > 0) refuseAsDone();
    if (!isOnThisMachine(context) && !headsets.link.matches(key))
      refuse(403, 'Open the staff link that the server printed.', 'needs-setup-link');
    return logIn(context, (await accounts.addFirst(name, password)) ?? refuseAsDone(), 'set-up');
  });

  routes.post('/api/login', parsed('json', loginSchema), async (context) => {
    const { name, password } = context.req.valid('json');
    return logIn(context, await check(context, name, password), 'signed-in');
  });

  routes.post('/api/account/logout', (context) => {
    accounts.logOut(tokenIn(context, 'login'));
    giveToken(context, 'login', '');
    return context.json({});
  });

  const changeSchema = z.object({ old: loginSchema.shape.password, password: passwordSchema });
  routes.post('/api/account/password', parsed('json', changeSchema), async (context) => {
    const { old, password } = context.req.valid('json');
    const account = await check(context, context.get('account').name, old);
    await accounts.setPassword(account.id, password);
    return logIn(context, account, 'password-changed');
  });
  return routes;
}

/** A proxy on this machine speaks for strangers, and so does a foreign name that resolves to it. */
function isOnThisMachine(context: Context): boolean {
  const isProxied = !!(context.req.header('x-forwarded-for') ?? context.req.header('forwarded'));
  return !isProxied && LOOPBACK.test(addressOf(context)) && LOOPBACK.test(new URL(context.req.url).hostname);
}
