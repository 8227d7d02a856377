import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { type Account, mayActAs, type Role } from '../../protocol/accounts.ts';
import type { Headset } from '../../protocol/pairing.ts';
import { refuse } from '../refuse.ts';
import type { Services } from '../services.ts';
import { addressOf } from './address-of.ts';
import { bearerOf } from './bearer-of.ts';
import { tokenIn } from './cookies.ts';
import type { OpenSockets } from './open-sockets.ts';

declare module 'hono' {
  interface ContextVariableMap {
    /** Under /api/headset. */
    headset: Headset;
    /** Under /api/account, /api/staff, /api/curator and /api/admin. */
    account: Account;
  }
}

type Audience = 'anyone' | 'phone' | 'headset' | 'signed-in' | Role;
const MIB = 1024 * 1024;

/** By the first segment under /api/, so that no route can forget who it is for. */
const AREAS = new Map<string, { audience: Audience; bodyBytes: number }>([
  ['login', { audience: 'anyone', bodyBytes: 4096 }],
  ['setup', { audience: 'anyone', bodyBytes: 4096 }],
  ['pair', { audience: 'anyone', bodyBytes: 4096 }],
  ['keepsake', { audience: 'phone', bodyBytes: 16 * MIB }],
  ['headset', { audience: 'headset', bodyBytes: MIB }],
  ['account', { audience: 'signed-in', bodyBytes: 4096 }],
  ['staff', { audience: 'staff', bodyBytes: MIB }],
  ['curator', { audience: 'curator', bodyBytes: 16 * MIB }],
  ['admin', { audience: 'admin', bodyBytes: MIB }],
]);
const ELSEWHERE = { audience: 'admin', bodyBytes: 0 } as const;

/** For each headset, account, keepsake's link or stranger's address. A curator typing makes about 100. */
const REQUESTS_PER_MINUTE = 1200;

/** Stands before all of /api/: who may, from which page, how often and how much. */
export function guard(
  { accounts, headsets }: Services,
  sockets: OpenSockets,
  isKeepsakeLink: (token: string) => boolean,
): MiddlewareHandler {
  const allowance = new RateLimiterMemory({ points: REQUESTS_PER_MINUTE, duration: 60 });

  /** Returns a name for the caller that their allowance is counted under. */
  function admit(context: Context, audience: Audience): string {
    if (audience === 'anyone') return `address ${addressOf(context)}`;
    // Behind a proxy or on a guest network all phones have one address, so each link has an allowance of its own.
    if (audience === 'phone')
      return isKeepsakeLink(bearerOf(context)) ? `link ${bearerOf(context)}` : `phone ${addressOf(context)}`;
    const findHeadset = (): Headset | undefined => headsets.byToken(tokenIn(context, 'pairing'));
    const findAccount = (): Account | undefined => accounts.byToken(tokenIn(context, 'login'));
    if (audience === 'headset') {
      const headset = findHeadset() ?? refuse(401, 'This browser is not paired.', 'not-paired');
      context.set('headset', headset);
      watch(context, findHeadset);
      return `headset ${headset.id}`;
    }
    const account = findAccount() ?? refuse(401, 'Sign in first.', 'signed-out');
    if (audience !== 'signed-in' && !mayActAs(account.role, audience))
      refuse(403, `This is for the ${audience} role.`, 'forbidden');
    context.set('account', account);
    watch(context, findAccount);
    return `account ${account.id}`;
  }

  function watch(context: Context<{ Bindings: HttpBindings }>, findCaller: () => unknown): void {
    if (context.req.header('upgrade')) sockets.watch(context.env.incoming.socket, () => !!findCaller());
  }

  return async (context, next) => {
    const { audience, bodyBytes } = AREAS.get(context.req.path.split('/')[2] ?? '') ?? ELSEWHERE;
    const caller = admit(context, audience);
    // A browser sends its cookies with a socket or a form from any page, so the page must be ours too.
    const origin = context.req.header('origin');
    if (origin !== undefined && URL.parse(origin)?.host !== context.req.header('host'))
      refuse(403, 'Another site may not use this server.', 'foreign-origin');
    await allowance
      .consume(caller)
      .catch(() => refuse(429, `The limit is ${REQUESTS_PER_MINUTE} requests a minute.`, 'too-often'));
    const onError = (): never => refuse(413, `The limit here is ${bodyBytes} bytes.`, 'too-large');
    await bodyLimit({ maxSize: bodyBytes, onError })(context, next);
    // A tablet's cache would hold a visitor's words after they were deleted.
    context.header('cache-control', 'no-store');
  };
}
