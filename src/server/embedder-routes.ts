import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Pack } from '../content/pack.ts';
import { hasModel, modelFolder } from '../models/downloads/has-model.ts';
import { EMBEDDER_FILES } from '../models/embedder/embedder-files.ts';
import { EMBEDDER } from '../models/embedder/embedder-manifest.ts';
import type { Services } from './services.ts';
import { parcelOf } from './workshop/parcel.ts';

/** The embedding model, and the vectors of each kept version's examples, which are made in the background. */
export function embedderRoutes({ content, venue }: Services): Hono {
  const { modelsDir, modelsFetched, report } = venue;
  const routes = new Hono();
  if (modelsDir === null) return routes;

  const vectors = new WeakMap<Pack, Uint8Array | 'coming' | 'none'>();
  const make = async (pack: Pack): Promise<void> => {
    if (vectors.has(pack)) return;
    vectors.set(pack, 'coming');
    try {
      await modelsFetched;
      const isThere = hasModel(EMBEDDER, modelsDir);
      vectors.set(pack, isThere ? await content.study.run('makeVectors', parcelOf(pack), modelsDir) : 'none');
    } catch (error) {
      vectors.set(pack, 'none');
      if (!content.study.isClosed)
        report(`Understanding: by words alone, because the model failed: ${(error as Error).message}`);
    }
  };
  void make(content.current);
  content.onChange(() => void make(content.current));

  routes.get('/vectors/:version', (context) => {
    const pack = content.find(context.req.param('version'));
    if (pack) void make(pack);
    const made = (pack && vectors.get(pack)) ?? 'none';
    if (made === 'coming') return context.text('The vectors are being made.', 503);
    return made === 'none' ? context.notFound() : context.body(new Uint8Array(made));
  });
  for (const file of Object.values(EMBEDDER_FILES)) {
    routes.get(`/${file}`, serveStatic({ path: join(modelFolder(EMBEDDER, modelsDir), file) }));
  }
  return routes;
}
