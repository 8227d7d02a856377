import { Hono } from 'hono';
import { KEEPSAKE_API_PATH, KEEPSAKE_PAGE_PATH } from '../../protocol/keepsake-page.ts';

/** For a listener that the public can reach. It passes on what a phone needs for a keepsake, and nothing else. */
export function keepsakesOnly(fetch: Hono['fetch']): Hono['fetch'] {
  return new Hono()
    .on('GET', ['/', KEEPSAKE_PAGE_PATH.slice(0, -1)], (context) => context.redirect(KEEPSAKE_PAGE_PATH))
    .get('/robots.txt', (context) => context.text('User-agent: *\nDisallow: /\n'))
    .get(`${KEEPSAKE_PAGE_PATH}*`, (context) => fetch(context.req.raw, context.env))
    .all(`${KEEPSAKE_API_PATH}/*`, (context) => fetch(context.req.raw, context.env)).fetch;
}
