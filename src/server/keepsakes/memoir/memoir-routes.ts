import { randomFillSync } from 'node:crypto';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import PQueue from 'p-queue';
import { z } from 'zod';
import { languageSchema } from '../../../content/schema/scalars.ts';
import { type Chapter, LIMITS } from '../../../protocol/keepsake-page.ts';
import { drawToken, SECRET_LENGTH } from '../../../protocol/keepsake-ticket.ts';
import { parsed, refuse } from '../../refuse.ts';
import { wipeDeleted } from '../../store/wipe-deleted.ts';
import type { Desk } from '../desk.ts';
import type { Keepsake } from '../keepsakes.ts';
import { hasMemoir, pageOf } from '../page-of.ts';
import { refuseVisitor } from '../refuse-visitor.ts';
import type { Chapters } from './chapters.ts';
import { cleanPhoto } from './clean-photo.ts';

/** A request that has shown a keepsake's secret. */
export interface Holder {
  Variables: { keepsake: Keepsake };
}

const wordsSchema = z.string().trim().normalize().min(1);
const storySchema = z.object({
  text: wordsSchema.max(LIMITS.storyChars),
  language: languageSchema,
  maySend: z.boolean(),
});
const editSchema = z.object({
  title: wordsSchema.max(LIMITS.titleChars),
  text: wordsSchema.max(LIMITS.chapterChars),
});

const WRONG_STAGE = { new: 'unread', read: 'draft', published: 'published' } as const;

/** Each answers with the keepsake as it then is. */
export function memoirRoutes(desk: Desk): Hono<Holder> {
  const { keepsakes, stories, chapters, scribe, store } = desk;
  // One at a time, so that photos cannot take the cores that her voice needs.
  const darkroom = new PQueue({ concurrency: 1 });
  const page = (context: Context<Holder>): Response => context.json(pageOf(desk, context.get('keepsake')));

  function chapterAt(context: Context<Holder>, ...stages: Chapter['stage'][]): Chapter {
    const chapter = chapters
      .of(context.get('keepsake').id)
      .find(({ id }) => `${id}` === context.req.param('id'));
    if (!chapter) refuse(404, 'There is no such chapter.', 'unknown');
    return stages.includes(chapter.stage) ? chapter : refuseVisitor(WRONG_STAGE[chapter.stage]);
  }

  /** What a change replaces is gone from the disk too. */
  function change(
    context: Context<Holder>,
    { id }: Chapter,
    changes: Parameters<Chapters['change']>[1],
  ): Response {
    chapters.change(id, changes);
    wipeDeleted(store);
    return page(context);
  }

  const addStory = store.transaction((keepsake: Keepsake, story: z.infer<typeof storySchema>) => {
    if (!hasMemoir(keepsakes.leavesOf(keepsake))) refuseVisitor('no-memoir');
    if (stories.countAdded(keepsake.id) > LIMITS.stories) refuseVisitor('too-many-stories');
    stories.add(keepsake.id, story);
    scribe.commission(keepsake.id);
  });

  return new Hono<Holder>()
    .post('/stories', parsed('json', storySchema), (context) => {
      addStory(context.get('keepsake'), context.req.valid('json'));
      return page(context);
    })
    .put('/chapters/:id/read', (context) =>
      change(context, chapterAt(context, 'new', 'read'), { stage: 'read' }),
    )
    .put('/chapters/:id', parsed('json', editSchema), (context) => {
      const chapter = chapterAt(context, 'read');
      const { title, text } = context.req.valid('json');
      const isEdited = chapter.isEdited || title !== chapter.title || text !== chapter.text;
      return change(context, chapter, { title, text, is_edited: isEdited ? 1 : 0 });
    })
    .put(
      '/chapters/:id/photo',
      bodyLimit({ maxSize: LIMITS.photoBytes, onError: () => refuseVisitor('too-large') }),
      async (context) => {
        chapterAt(context, 'read');
        const bytes = await context.req.arrayBuffer();
        const photo = await darkroom.add(() => cleanPhoto(bytes)).catch(() => refuseVisitor('not-a-photo'));
        return change(context, chapterAt(context, 'read'), { photo: photo ?? null });
      },
    )
    .delete('/chapters/:id/photo', (context) => change(context, chapterAt(context, 'read'), { photo: null }))
    .put('/chapters/:id/published', (context) =>
      change(context, chapterAt(context, 'read', 'published'), { stage: 'published' }),
    )
    .delete('/chapters/:id/published', (context) =>
      change(context, chapterAt(context, 'read', 'published'), { stage: 'read', share_token: null }),
    )
    .put('/chapters/:id/link', (context) => {
      const chapter = chapterAt(context, 'published');
      return change(context, chapter, {
        share_token: chapter.shareToken ?? drawToken(SECRET_LENGTH, randomFillSync),
      });
    })
    .delete('/chapters/:id/link', (context) =>
      change(context, chapterAt(context, 'published'), { share_token: null }),
    )
    .delete('/chapters/:id', (context) => {
      chapters.remove(chapterAt(context, 'new', 'read', 'published').id);
      wipeDeleted(store);
      return page(context);
    });
}
