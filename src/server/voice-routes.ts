import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { RECORDINGS_PATH, STORED_VOICE_PATH } from '../protocol/voice-paths.ts';
import { VOICED_LINES_PATH } from '../protocol/voiced-lines.ts';
import { Recordings } from './content/recordings.ts';
import type { Services } from './services.ts';

/** The curator's sentences as voiced ahead, and the actors' recordings that the content names. */
export function voiceRoutes(services: Services): Hono {
  const { speech } = services;
  const routes = new Hono();
  routes.get(VOICED_LINES_PATH, (context) =>
    context.json(speech.voiced, 200, { 'cache-control': 'no-store' }),
  );
  routes.get(`${STORED_VOICE_PATH}/:sentence`, async (context) => {
    const clip = await speech.stored(context.req.path);
    if (!clip) return context.notFound();
    // The same address sounds different once staff change the voice.
    const headers = { 'content-type': clip.mediaType, 'cache-control': 'no-cache' };
    return context.body(new Uint8Array(clip.bytes), 200, headers);
  });

  const recordings = new Recordings(services);
  routes.get(`${RECORDINGS_PATH}/:recording`, (context, next) => {
    const file = recordings.find(context.req.path);
    context.header('cache-control', 'no-cache');
    return file ? serveStatic({ path: file.path })(context, next) : next();
  });
  return routes;
}
