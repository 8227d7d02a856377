import { Hono } from 'hono';
import type { KeepsakeAddress, Recognition } from '../../protocol/keepsake-desk.ts';
import { GuessLimit } from '../access/guess-limit.ts';
import { refuse } from '../refuse.ts';
import { codeIn, WRONG_CODES } from './code-in.ts';
import type { Desk } from './desk.ts';

export function headsetRoutes({ keepsakes, settings }: Desk): Hono {
  const guesses = new GuessLimit(WRONG_CODES.perCaller);
  return new Hono()
    .get('/address', (context) => context.json<KeepsakeAddress>({ origin: settings.now.keepsakeOrigin }))
    .post('/returning', async (context) => {
      const code = await codeIn(context);
      const keepsake = await guesses.try(String(context.get('headset').id), () =>
        keepsakes.find('code', code),
      );
      const latest = keepsake && keepsakes.leavesOf(keepsake)[0];
      if (!keepsake || !latest) refuse(404, 'No keepsake has this code.', 'unknown');
      return context.json<Recognition>({
        ticket: { code, secret: keepsake.secret },
        returning: { acquaintance: latest.leaf.acquaintance, awayMs: Math.max(0, Date.now() - latest.atMs) },
        rememberedTexts: latest.leaf.own?.texts ?? [],
      });
    });
}
