import { Hono } from 'hono';
import { findFact } from '../../content/lookup.ts';
import { InputError, type Problem } from '../../content/problem.ts';
import type { QuickCheck } from '../../protocol/quick-check.ts';
import {
  type FileChange,
  type HistoryEntry,
  type Preview,
  type Published,
  publishSchema,
  rollBackSchema,
  withdrawSchema,
} from '../../protocol/studio.ts';
import type { Occasion } from '../content/history.ts';
import { changesBetween, type Texts, withChanges } from '../content/texts.ts';
import { OvertakenError } from '../live-content.ts';
import { parsed, refuse } from '../refuse.ts';
import type { Services } from '../services.ts';
import { parcelOf, unwrap } from '../workshop/parcel.ts';
import type { Draft } from './draft.ts';
import { lopsidedFacts } from './lopsided-facts.ts';

/** What reaches visitors: publishing, withdrawing and going back. */
export function publishRoutes({ content, audit, venue }: Services, draft: Draft): Hono {
  const routes = new Hono();

  async function publish(from: Texts, to: Texts, occasion: Occasion): Promise<Published> {
    const { copyTo } = content.folder;
    await content.publish(from, changesBetween(from, to), occasion).catch((error: Error) => {
      if (error instanceof OvertakenError) refuse(409, 'The files have changed meanwhile.', 'overtaken');
      if (error instanceof InputError) refuse(422, error.message, 'has-faults');
      refuse(500, `The files could not be written: ${error.message}`, 'unwritable');
    });
    return { version: content.current.version, copiedTo: copyTo };
  }

  function textsOf(id: number): Texts {
    return content.history.textsOf(id) ?? refuse(404, 'The history has no such entry.');
  }

  /** Going back never puts a withdrawn fact in her mouth again. */
  async function restored(id: number): Promise<Texts> {
    const texts = textsOf(id);
    return withChanges(texts, await content.desk.run('markWithdrawn', texts, content.withdrawn));
  }

  routes.get('/preview', async (context) => {
    const { onDisk, texts, changes, revision } = await draft.read();
    const [before, { problems, warnings, parcel }] = await Promise.all([
      content.read(onDisk),
      content.read(texts),
    ]);
    const old = new Set(before.warnings.map(whereverItStands));
    const fresh = warnings.filter((warning) => !old.has(whereverItStands(warning)));
    const pack = parcel && unwrap(parcel);
    const reinstated = content.withdrawn.filter((id) => pack && findFact(pack, id));
    const lopsided = pack ? lopsidedFacts(content.current, pack) : [];
    return context.json<Preview>({ revision, changes, problems, warnings: fresh, reinstated, lopsided });
  });

  routes.get('/comparison', async (context) => {
    const { texts } = await draft.read();
    const parcel = (await content.read(texts)).parcel ?? refuse(422, 'The draft has faults.', 'has-faults');
    const published = parcelOf(content.current);
    return context.json<QuickCheck>(
      await content.study.run('compare', published, parcel, texts, venue.modelsDir),
    );
  });

  routes.post('/publish', parsed('json', publishSchema), async (context) => {
    const { revision, note } = context.req.valid('json');
    const account = context.get('account');
    const published = await draft.hold(async ({ onDisk, texts, changes, revision: latest }) => {
      if (revision !== latest) refuse(409, 'The draft has changed since you read it.', 'overtaken');
      if (changes.length === 0) refuse(409, 'The draft has no changes.', 'overtaken');
      if (changes.some(({ clashes }) => clashes))
        refuse(409, 'The draft clashes with a change on disk.', 'clashes');
      const result = await publish(onDisk, texts, { cause: 'publish', who: account.name, note });
      for (const { path } of changes) draft.discard(path);
      return result;
    });
    audit.note(account, 'content-published', published.version);
    return context.json<Published>(published);
  });

  routes.post('/withdraw', parsed('json', withdrawSchema), async (context) => {
    const { fact } = context.req.valid('json');
    if (!findFact(content.current, fact)) refuse(404, `She does not speak the fact ${fact}.`, 'not-spoken');
    const account = context.get('account');
    audit.note(account, 'fact-withdrawn', fact);
    return context.json({ isWritten: await content.withdraw(fact, account.name) });
  });

  routes.get('/history', async (context) => {
    await content.refresh();
    return context.json<HistoryEntry[]>(content.history.entries());
  });

  routes.get('/history/:id{[0-9]+}', (context) => {
    const id = Number(context.req.param('id'));
    const earlier = content.history.entries().find((entry) => entry.id < id);
    return context.json(fileChanges(textsOf(earlier?.id ?? id), textsOf(id)));
  });

  routes.get('/history/:id{[0-9]+}/roll-back', async (context) => {
    const texts = await restored(Number(context.req.param('id')));
    return context.json(fileChanges(await content.refresh(), texts));
  });

  routes.post('/roll-back', parsed('json', rollBackSchema), async (context) => {
    const { entry, latest } = context.req.valid('json');
    const account = context.get('account');
    const published = await draft.hold(async ({ onDisk }) => {
      const texts = await restored(entry);
      const entries = content.history.entries();
      if (entries[0]?.id !== latest)
        refuse(409, 'The content has changed since you read its history.', 'overtaken');
      const note = entries.find(({ id }) => id === entry)?.version ?? '';
      return publish(onDisk, texts, { cause: 'roll-back', who: account.name, note });
    });
    audit.note(account, 'content-rolled-back', published.version);
    return context.json<Published>(published);
  });
  return routes;
}

function fileChanges(before: Texts, after: Texts): FileChange[] {
  return [...changesBetween(before, after)].map(([path, text]) => ({
    path,
    before: before.get(path) ?? null,
    after: text,
  }));
}

/** A warning is the same one after lines or entries have been added above it. */
function whereverItStands({ path, cause }: Problem): string {
  return `${path} ${cause.replace(/\d+/g, '')}`;
}
