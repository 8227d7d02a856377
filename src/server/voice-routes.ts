import { existsSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { recordingPath, STORED_VOICE_PATH } from '../protocol/voice-paths.ts';
import type { Services } from './services.ts';

const SOUND_FILE = /\.(flac|m4a|mp3|ogg|opus|wav)$/i;

/** The curator's sentences as voiced ahead, and the actors' recordings that the pack names. */
export function voiceRoutes({ venue: { pack, contentDir, report }, speech }: Services): Hono {
  const routes = new Hono();
  routes.get(`${STORED_VOICE_PATH}/:sentence`, async (context) => {
    const clip = await speech.stored(context.req.path);
    if (!clip) return context.notFound();
    // The same address sounds different once staff change the voice.
    const headers = { 'content-type': clip.mediaType, 'cache-control': 'no-cache' };
    return context.body(new Uint8Array(clip.bytes), 200, headers);
  });

  const folder = resolve(contentDir, 'personas', pack.id);
  const holders = [...pack.facts, ...Object.values(pack.lines).flatMap(({ variants }) => variants)];
  for (const name of new Set(holders.flatMap(({ recording }) => Object.values(recording ?? {})))) {
    const path = join(folder, name);
    if (path.startsWith(folder + sep) && SOUND_FILE.test(path) && existsSync(path))
      routes.get(recordingPath(name), serveStatic({ path }));
    else report(`The recording ${name} is not a sound file in ${folder}, so its line is synthesised.`);
  }
  return routes;
}
