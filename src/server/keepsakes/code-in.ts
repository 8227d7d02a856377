import type { Context } from 'hono';
import { z } from 'zod';
import { typedCodeSchema } from '../../protocol/keepsake-ticket.ts';
import { refuseVisitor } from './refuse-visitor.ts';

/**
 * Wrong codes allowed in a minute. One address may be a whole school party on the guest network. All addresses
 * share one more limit, so that many gain little; headsets and staff are outside it, so that strangers cannot shut
 * them out.
 */
export const WRONG_CODES = { perCaller: 5, perAddress: 20, amongStrangers: 30 };

const bodySchema = z.object({ code: typedCodeSchema });

/** A code travels in the body, which no proxy logs. */
export async function codeIn(context: Context): Promise<string> {
  const body = await context.req.json().catch(() => refuseVisitor('bad-code'));
  return bodySchema.safeParse(body).data?.code ?? refuseVisitor('bad-code');
}
