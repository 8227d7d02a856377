import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';

export function addressOf(context: Context): string {
  return getConnInfo(context).remote.address ?? '';
}
