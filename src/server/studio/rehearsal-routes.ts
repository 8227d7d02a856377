import { randomUUID } from 'node:crypto';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { LRUCache } from 'lru-cache';
import { findActivity } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Narrator } from '../../engine/narrate/narrator.ts';
import type { Understand } from '../../engine/understand/move.ts';
import {
  type RehearsalOpening,
  type RehearsalOptions,
  type RehearsalTurn,
  rehearsalActSchema,
  rehearsalStartSchema,
  rehearsalVoiceSchema,
} from '../../protocol/studio-rehearsal.ts';
import { soundFile } from '../content/recordings.ts';
import { parsed, refuse } from '../refuse.ts';
import type { Services } from '../services.ts';
import { parcelOf, unwrap } from '../workshop/parcel.ts';
import type { Draft } from './draft.ts';
import { DraftVisit } from './draft-visit.ts';

const REHEARSALS = { max: 20, ttl: 60 * 60_000, updateAgeOnGet: true } as const;

/** Visits on the draft. Nothing of them is stored. */
export function rehearsalRoutes({ content, ladder, speech, venue }: Services, draft: Draft): Hono {
  const routes = new Hono();
  const visits = new LRUCache<string, DraftVisit>({ ...REHEARSALS, dispose: (visit) => visit.stop() });
  const narratorsUp = (pack: Pack): Narrator[] =>
    ladder.narrators(pack).filter((each) => each.isUp?.() ?? true);

  routes.get('/', (context) => {
    const tiers = narratorsUp(content.current).map(({ tier }) => tier);
    return context.json<RehearsalOptions>({ tiers: [...tiers, 'script'], speaks: speech.abilities.speaks });
  });

  routes.post('/', parsed('json', rehearsalStartSchema), async (context) => {
    const start = context.req.valid('json');
    const { texts, revision } = await draft.read();
    const pack = unwrap(
      (await content.read(texts)).parcel ?? refuse(422, 'The draft has faults.', 'has-faults'),
    );
    const narrators = narratorsUp(pack).filter(({ tier }) => tier === start.tier);
    if (start.tier !== 'script' && narrators.length === 0)
      refuse(409, `${start.tier} cannot be used now.`, 'no-tier');
    if (!pack.persona.languages.includes(start.language)) refuse(400, 'She does not have that language.');
    if ('activity' in start.from && !findActivity(pack, start.from.activity))
      refuse(422, 'The visit does not have that activity.', 'unreachable-step');

    const understand: Understand = (words, setting) =>
      content.study.run('understand', parcelOf(pack), venue.modelsDir, words, setting);
    const visit = new DraftVisit({ pack, understand, narrators }, start);
    const turn =
      (await visit.begin()) ?? refuse(422, 'The visit never reaches that step.', 'unreachable-step');
    const id = randomUUID();
    visits.set(id, visit);
    return context.json<RehearsalOpening>({ ...turn, id, revision, layers: pack.persona.layers });
  });

  routes.post('/voice', parsed('json', rehearsalVoiceSchema), async (context) => {
    const clip = await speech
      .voice({ ...context.req.valid('json'), personal: false }, context.req.raw.signal)
      .catch((error: Error) => refuse(503, error.message, 'no-voice'));
    return context.body(new Uint8Array(clip.bytes), 200, { 'content-type': clip.mediaType });
  });

  routes.get('/recording', (context, next) => {
    const file = soundFile(content, context.req.query('name') ?? '');
    return file ? serveStatic({ path: file.path })(context, next) : next();
  });

  routes.post('/:id', parsed('json', rehearsalActSchema), async (context) => {
    const visit = visits.get(context.req.param('id')) ?? refuse(404, 'That rehearsal is over.', 'gone');
    return context.json<RehearsalTurn>(await visit.act(context.req.valid('json')));
  });
  return routes;
}
