import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { LOGIN_LIFE_MS } from './accounts.ts';

const COOKIES = {
  // Lax, since a kiosk may open the exhibit by a link from elsewhere. 400 days is the longest that browsers allow.
  pairing: { name: 'munan-pairing', sameSite: 'Lax', maxAge: 400 * 24 * 60 * 60 },
  login: { name: 'munan-login', sameSite: 'Strict', maxAge: LOGIN_LIFE_MS / 1000 },
} as const;
type Kind = keyof typeof COOKIES;

export function tokenIn(context: Context, kind: Kind): string {
  return getCookie(context, COOKIES[kind].name) ?? '';
}

/** No script can read it. An empty token removes it. */
export function giveToken(context: Context, kind: Kind, token: string): void {
  const { name, sameSite, maxAge } = COOKIES[kind];
  const secure = new URL(context.req.url).protocol === 'https:';
  setCookie(context, name, token, { httpOnly: true, sameSite, secure, maxAge: token ? maxAge : 0 });
}
