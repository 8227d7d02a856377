import { Hono } from 'hono';
import { STUDIO_PATH } from '../../protocol/studio.ts';
import { REHEARSAL_PATH } from '../../protocol/studio-rehearsal.ts';
import type { Feature, Services } from '../services.ts';
import { draftOf } from './draft.ts';
import { draftRoutes } from './draft-routes.ts';
import { publishRoutes } from './publish-routes.ts';
import { rehearsalRoutes } from './rehearsal-routes.ts';
import { sheetRoutes } from './sheet-routes.ts';

export function openStudio(services: Services): Feature {
  const draft = draftOf(services);
  const routes = new Hono()
    .route(STUDIO_PATH, draftRoutes(services, draft))
    .route(STUDIO_PATH, publishRoutes(services, draft))
    .route(STUDIO_PATH, sheetRoutes(services, draft))
    .route(REHEARSAL_PATH, rehearsalRoutes(services, draft));
  return { routes };
}
