import { Hono } from 'hono';
import { HEADSET_KEEPSAKES_PATH, STAFF_KEEPSAKES_PATH } from '../../protocol/keepsake-desk.ts';
import { KEEPSAKE_API_PATH, KEEPSAKE_PAGE_PATH } from '../../protocol/keepsake-page.ts';
import type { Feature, Services } from '../services.ts';
import type { Desk } from './desk.ts';
import { headsetRoutes } from './headset-routes.ts';
import { Keepsakes } from './keepsakes.ts';
import { Chapters } from './memoir/chapters.ts';
import { Scribe } from './memoir/scribe.ts';
import { Stories } from './memoir/stories.ts';
import { Moods } from './moods.ts';
import { staffRoutes } from './staff-routes.ts';
import { takeRecord } from './take-record.ts';
import { visitorRoutes } from './visitor-routes.ts';

interface KeepsakeFeature extends Feature {
  /** Whether the token opens a keepsake or a shared chapter. */
  isLink(token: string): boolean;
}

export function openKeepsakes(services: Services): KeepsakeFeature {
  const { store, settings, visits } = services;
  const [stories, chapters] = [new Stories(store), new Chapters(store)];
  const desk: Desk = {
    ...services,
    keepsakes: new Keepsakes(services),
    moods: new Moods(store, settings),
    stories,
    chapters,
    scribe: new Scribe(services, stories, chapters),
  };
  visits.onRecord((arrival) => takeRecord(desk, arrival));

  const routes = new Hono()
    .use(`${KEEPSAKE_PAGE_PATH}*`, async (context, next) => {
      await next();
      context.header('x-robots-tag', 'noindex, nofollow, noarchive');
    })
    .route(KEEPSAKE_API_PATH, visitorRoutes(desk))
    .route(HEADSET_KEEPSAKES_PATH, headsetRoutes(desk))
    .route(STAFF_KEEPSAKES_PATH, staffRoutes(desk));
  return {
    routes,
    isLink: (token) => !!(desk.keepsakes.find('secret', token) ?? chapters.sharedBy(token)),
    close: () => desk.scribe.close(),
  };
}
