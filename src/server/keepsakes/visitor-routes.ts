import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { addressOf } from '../access/address-of.ts';
import { bearerOf } from '../access/bearer-of.ts';
import { GuessLimit } from '../access/guess-limit.ts';
import { codeIn, WRONG_CODES } from './code-in.ts';
import type { Desk } from './desk.ts';
import { type Holder, memoirRoutes } from './memoir/memoir-routes.ts';
import { pageOf } from './page-of.ts';
import { refuseVisitor } from './refuse-visitor.ts';

const CHANGES_PER_MINUTE = 60;
/** The guard allows a photo's size here, and anybody may send a code. */
const CODE_BODY_BYTES = 4096;

/** Open to anybody, so each route asks for a secret, a shared chapter's token or a code. */
export function visitorRoutes(desk: Desk): Hono<Holder> {
  const { keepsakes, chapters } = desk;
  const perAddress = new GuessLimit(WRONG_CODES.perAddress);
  const amongStrangers = new GuessLimit(WRONG_CODES.amongStrangers);
  const changes = new RateLimiterMemory({ points: CHANGES_PER_MINUTE, duration: 60 });

  return new Hono<Holder>()
    .use('/open', bodyLimit({ maxSize: CODE_BODY_BYTES, onError: () => refuseVisitor('bad-code') }))
    .post('/open', async (context) => {
      const code = await codeIn(context);
      const keepsake = await perAddress.try(addressOf(context), () =>
        amongStrangers.try('', () => keepsakes.find('code', code)),
      );
      return context.json({ secret: keepsake?.secret ?? refuseVisitor('unknown') });
    })
    .get('/shared', (context) => {
      const shared = chapters.sharedBy(bearerOf(context));
      if (!shared || !keepsakes.find('id', shared.keepsakeId)) refuseVisitor('unknown');
      return context.json(shared.chapter);
    })
    .use(async (context, next) => {
      const keepsake = keepsakes.find('secret', bearerOf(context)) ?? refuseVisitor('unknown');
      context.set('keepsake', keepsake);
      if (['POST', 'PUT'].includes(context.req.method))
        await changes.consume(keepsake.id).catch(() => refuseVisitor('too-often'));
      await next();
    })
    .get('/', (context) => context.json(pageOf(desk, context.get('keepsake'))))
    .delete('/', (context) => context.json({ visits: keepsakes.erase(context.get('keepsake')) }))
    .route('/', memoirRoutes(desk));
}
