import { Hono } from 'hono';
import { z } from 'zod';
import { DAY_MS } from '../../protocol/days.ts';
import { SLIP_DAYS, type Slip } from '../../protocol/keepsake-desk.ts';
import { GuessLimit } from '../access/guess-limit.ts';
import { parsed, refuse } from '../refuse.ts';
import { codeIn, WRONG_CODES } from './code-in.ts';
import type { Desk } from './desk.ts';
import { listKeepsakes } from './list-keepsakes.ts';

const listSchema = z.object({
  headset: z.coerce.number().int().optional(),
  beforeMs: z.coerce.number().int().optional(),
});
const weekSchema = z.object({ day: z.iso.date().regex(/^2/).optional() });

export function staffRoutes(desk: Desk): Hono {
  const { keepsakes, moods, visits, store, settings, content, audit } = desk;
  const guesses = new GuessLimit(WRONG_CODES.perCaller);
  return new Hono()
    .get('/', parsed('query', listSchema), (context) =>
      context.json(listKeepsakes(desk, context.req.valid('query'))),
    )
    .get('/moods', parsed('query', weekSchema), (context) =>
      context.json(moods.weekOf(context.req.valid('query').day)),
    )
    .get('/slips/:visit', (context) => {
      const visit = visits.find(context.req.param('visit'));
      const keepsake = visit && keepsakes.find('id', keepsakes.idOfVisit(visit.id) ?? 0);
      if (!visit || !keepsake || visit.beganAtMs < Date.now() - SLIP_DAYS * DAY_MS)
        refuse(404, `No visit of the last ${SLIP_DAYS} days has left this keepsake.`, 'unknown');
      const headset = store
        .prepare('SELECT name FROM headsets WHERE id = ?')
        .pluck()
        .get(visit.headsetId) as string;
      audit.note(context.get('account'), 'keepsake-slip', visit.id);
      const slip: Slip = {
        ticket: { code: keepsake.code, secret: keepsake.secret },
        origin: settings.now.keepsakeOrigin,
        host: content.current.persona.name,
        headset,
        beganAtMs: visit.beganAtMs,
        expiresAtMs: keepsakes.expiryMsOf(visit.beganAtMs),
        timeZone: settings.now.timeZone,
        language: visit.language,
      };
      return context.json(slip);
    })
    .post('/erase', async (context) => {
      const code = await codeIn(context);
      const account = context.get('account');
      const keepsake = await guesses.try(String(account.id), () => keepsakes.find('code', code));
      const erased = keepsakes.erase(keepsake ?? refuse(404, 'No keepsake has this code.', 'unknown'));
      audit.note(account, 'keepsake-erase', String(erased));
      return context.json({ visits: erased });
    });
}
