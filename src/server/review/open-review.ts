import { Hono } from 'hono';
import {
  FLAGS_PATH,
  flagSchema,
  linkSchema,
  queueQuerySchema,
  REVIEW_PATH,
  type ReviewQueue,
  settleSchema,
} from '../../protocol/review.ts';
import { parsed, refuse } from '../refuse.ts';
import type { Feature, Services } from '../services.ts';
import { draftOf } from '../studio/draft.ts';
import { parcelOf } from '../workshop/parcel.ts';
import { ReviewItems } from './review-items.ts';

/** Questions that she could not answer, sentences that the gate stopped, and lines that staff flagged. */
export function openReview(services: Services): Feature {
  const { store, visits, content, audit, venue } = services;
  const items = new ReviewItems(store);
  const draft = draftOf(services);
  const routes = new Hono();

  visits.onRecord(({ record: { visit, seq, body } }) => {
    if (body.type === 'unanswered' || body.type === 'stopped') items.add(visit, seq, body.type);
  });

  routes.post(FLAGS_PATH, parsed('json', flagSchema), (context) => {
    const { visit, seq, note } = context.req.valid('json');
    const account = context.get('account');
    if (!items.flag(visit, seq, account.name, note)) refuse(404, 'The visit has no such line.', 'gone');
    audit.note(account, 'line-flagged', visit);
    return context.json({});
  });

  routes.get(REVIEW_PATH, parsed('query', queueQuerySchema), async (context) => {
    const { kind, settled } = context.req.valid('query');
    const parcel = (await content.read((await draft.read()).texts)).parcel ?? parcelOf(content.current);
    const listed = items.list(kind, settled);
    const { vectors, ...sorted } = await content.study.run(
      'sortItems',
      parcel,
      venue.modelsDir,
      kind,
      listed,
    );
    items.keepVectors(vectors);
    return context.json<ReviewQueue>({ ...sorted, waiting: items.waiting() }, 200, {
      'cache-control': 'no-store',
    });
  });

  routes.post(`${REVIEW_PATH}/settle`, parsed('json', settleSchema), (context) => {
    const { items: ids, outcome, fact } = context.req.valid('json');
    items.settle(ids, outcome, outcome && fact);
    audit.note(context.get('account'), `review-${outcome ?? 'reopened'}`, fact ?? String(ids.length));
    return context.json({});
  });

  routes.post(`${REVIEW_PATH}/link`, parsed('json', linkSchema), async (context) => {
    const { items: ids, fact, question, language } = context.req.valid('json');
    const account = context.get('account');
    if (!content.current.persona.languages.includes(language))
      refuse(400, 'She does not have that language.');
    await draft.hold(async (state) => {
      const { path, text } =
        (await content.desk.run('addAsk', state.texts, fact, language, question)) ??
        refuse(422, `No sound file of the draft holds ${fact}.`, 'has-faults');
      await draft.save(state, { path, base: state.texts.get(path) ?? null, text }, account.name);
    });
    items.settle(ids, 'linked', fact);
    audit.note(account, 'review-linked', fact);
    return context.json({});
  });
  return { routes };
}
