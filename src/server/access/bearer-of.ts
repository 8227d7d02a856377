import type { Context } from 'hono';

/** The secret of a keepsake's link, or the token of a shared chapter's. */
export function bearerOf(context: Context): string {
  return context.req.header('authorization')?.replace(/^Bearer /, '') ?? '';
}
