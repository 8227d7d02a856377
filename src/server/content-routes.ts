import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { loadGlyphs } from '../models/glyphs/load-glyphs.ts';
import { STROKE_LICENCE_PATH } from '../models/glyphs/stroke-data.ts';
import { fileInside } from './content/file-inside.ts';
import type { Services } from './services.ts';
import { parcelOf } from './workshop/parcel.ts';

/**
 * The current pack, and the files that any kept version names. The YAML itself, with its notes for
 * curators, is never served.
 */
export function contentRoutes({ content, venue }: Services): Hono {
  const routes = new Hono();
  routes.get('/pack.json', (context) => {
    const headers = { 'content-type': 'application/json', 'cache-control': 'no-cache' };
    return context.body(parcelOf(content.current).json, 200, headers);
  });

  routes.get('/files/:name{.+}', (context, next) => {
    const name = context.req.param('name');
    const isNamed = content.kept.some(({ persona }) => name === persona.figure || name === persona.room);
    // Whatever name a curator gives, it is only a model that leaves by this route.
    if (!isNamed || !/\.(vrm|glb|gltf)$/i.test(name)) return next();
    const folders = [join(content.folder.path, 'personas', content.current.id), venue.appDir];
    const path = folders.map((folder) => fileInside(folder, name)).find((each) => each && existsSync(each));
    context.header('cache-control', 'no-cache');
    return path ? serveStatic({ path })(context, next) : next();
  });

  routes.get('/glyphs/licence.txt', serveStatic({ path: STROKE_LICENCE_PATH }));
  routes.get('/glyphs/:file', async (context) => {
    const character = content.kept
      .flatMap(({ activities }) =>
        activities.flatMap((each) => (each.kind === 'calligraphy' ? each.character : [])),
      )
      .find((each) => `${each}.json` === context.req.param('file'));
    return character ? context.json(await loadGlyphs(character)) : context.notFound();
  });
  return routes;
}
