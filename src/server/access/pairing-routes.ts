import { Hono } from 'hono';
import { z } from 'zod';
import { nameSchema } from '../../protocol/accounts.ts';
import { PAIRED_PATH } from '../../protocol/messages.ts';
import { HEADSETS_PATH, type Headset, PAIR_PATH, pairRequestSchema } from '../../protocol/pairing.ts';
import { parsed, refuse } from '../refuse.ts';
import type { Services } from '../services.ts';
import { giveToken, tokenIn } from './cookies.ts';
import { GuessLimit } from './guess-limit.ts';

/** From all addresses together, so a code's ten minutes allow 200 guesses in a million. */
const WRONG_CODES_PER_MINUTE = 20;

export function pairingRoutes({ headsets, audit }: Services): Hono {
  const routes = new Hono();
  const guesses = new GuessLimit(WRONG_CODES_PER_MINUTE);
  const headsetNumbered = (id: string): Headset =>
    headsets.list().find((each) => String(each.id) === id) ??
    refuse(404, 'No such headset is paired.', 'gone');

  routes.get(PAIRED_PATH, (context) => {
    const token = tokenIn(context, 'pairing');
    const paired = headsets.byToken(token) !== undefined;
    // Given again at each start, so that a headset in use never reaches its cookie's end.
    if (paired) giveToken(context, 'pairing', token);
    return context.json({ paired }, 200, { 'cache-control': 'no-store' });
  });

  // Trades `?pair=TOKEN` for a cookie, and takes the token out of the address.
  routes.get('/', (context, next) => {
    const url = new URL(context.req.url);
    const offered = url.searchParams.get('pair');
    if (offered === null) return next();
    if (headsets.link.matches(offered) && !headsets.byToken(tokenIn(context, 'pairing')))
      giveToken(context, 'pairing', headsets.pair().token);
    url.searchParams.delete('pair');
    return Promise.resolve(context.redirect(`/${url.search}`));
  });

  routes.post(PAIR_PATH, parsed('json', pairRequestSchema), async (context) => {
    const { headset, token } =
      (await guesses.try('everyone', () =>
        headsets.pairByCode(context.req.valid('json').code, tokenIn(context, 'pairing')),
      )) ?? refuse(400, 'The code is wrong, used or over ten minutes old.', 'wrong-code');
    giveToken(context, 'pairing', token);
    audit.note(headset, 'headset-paired');
    return context.json(headset);
  });

  routes.get(HEADSETS_PATH, (context) => context.json(headsets.list()));

  routes.post(
    '/api/staff/pairing-codes',
    parsed('json', z.object({ name: nameSchema.optional() })),
    (context) => {
      const { name } = context.req.valid('json');
      audit.note(context.get('account'), 'pairing-code', name);
      return context.json(headsets.offerCode(name));
    },
  );

  routes.patch(`${HEADSETS_PATH}/:id`, parsed('json', z.object({ name: nameSchema })), (context) => {
    const headset = headsetNumbered(context.req.param('id'));
    const { name } = context.req.valid('json');
    headsets.rename(headset.id, name);
    audit.note(context.get('account'), 'headset-renamed', `${headset.name} → ${name}`);
    return context.json({});
  });

  routes.delete(`${HEADSETS_PATH}/:id`, (context) => {
    const headset = headsetNumbered(context.req.param('id'));
    headsets.revoke(headset.id);
    audit.note(context.get('account'), 'headset-revoked', headset.name);
    return context.json({});
  });

  routes.post('/api/admin/pairing-link', (context) => {
    audit.note(context.get('account'), 'link-renewed');
    return context.json({ token: headsets.link.renew() });
  });
  return routes;
}
