import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { mirroredModels } from '../../models/webllm/mirror-webllm.ts';
import { buildsOf, WEBLLM_FAMILIES } from '../../models/webllm/webllm-builds.ts';
import { WEBLLM_INDEX_PATH, WEBLLM_PATH } from '../../protocol/webllm-mirror.ts';

/** WebLLM's weights and libraries, laid out as it expects of the hub. A model mirrored later needs no restart. */
export function mirrorRoutes(modelsDir: string | null): Hono {
  const routes = new Hono();
  routes.get(WEBLLM_INDEX_PATH, async (context) =>
    context.json(modelsDir ? await mirroredModels(modelsDir) : [], 200, { 'cache-control': 'no-store' }),
  );
  if (!modelsDir) return routes;
  for (const { id } of WEBLLM_FAMILIES.flatMap(buildsOf)) {
    routes.get(`${WEBLLM_PATH}/${id}/resolve/main/:file{\\w[\\w.-]*}`, (context, next) =>
      serveStatic({ path: join(modelsDir, id, context.req.param('file') ?? '') })(context, next),
    );
  }
  return routes;
}
