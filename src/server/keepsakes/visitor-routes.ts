import { type Context, Hono } from 'hono';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { addressOf } from '../access/address-of.ts';
import { GuessLimit } from '../access/guess-limit.ts';
import { codeIn, WRONG_CODES } from './code-in.ts';
import type { Desk } from './desk.ts';
import { type Holder, memoirRoutes } from './memoir/memoir-routes.ts';
import { pageOf } from './page-of.ts';
import { refuseVisitor } from './refuse-visitor.ts';

const CHANGES_PER_MINUTE = 60;

function bearerOf(context: Context): string {
  return context.req.header('authorization')?.replace(/^Bearer /, '') ?? '';
}

/** Open to anybody, so each route asks for a secret, a shared chapter's token or a code. */
export function visitorRoutes(desk: Desk): Hono<Holder> {
  const { keepsakes, chapters } = desk;
  const perAddress = new GuessLimit(WRONG_CODES.perCaller);
  const amongStrangers = new GuessLimit(WRONG_CODES.amongStrangers);
  const changes = new RateLimiterMemory({ points: CHANGES_PER_MINUTE, duration: 60 });

  return new Hono<Holder>()
    .use(async (context, next) => {
      await next();
      context.header('cache-control', 'no-store');
    })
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
