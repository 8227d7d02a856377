import { Hono } from 'hono';
import {
  approveSchema,
  checkSchema,
  type DraftFiles,
  discardSchema,
  type Findings,
  type Saved,
  type StudioStatus,
  saveSchema,
} from '../../protocol/studio.ts';
import { asEdited, withChanges } from '../content/texts.ts';
import { parsed, refuse } from '../refuse.ts';
import type { Services } from '../services.ts';
import type { Draft, DraftState } from './draft.ts';

/** Each is ten times what the shipped content has. */
const DRAFT_LIMITS = { files: 500, characters: 8_000_000 } as const;

/** Reading and changing the draft. */
export function draftRoutes({ content, audit, settings }: Services, draft: Draft): Hono {
  const routes = new Hono();

  function ensureRoomFor({ texts }: DraftState, files: { path: string; text: string | null }[]): void {
    const folder = `personas/${content.current.id}/`;
    const spellings = new Map([...texts.keys()].map((path) => [path.normalize().toLowerCase(), path]));
    for (const { path } of files) {
      if (!path.startsWith(folder) && !path.startsWith('activities/'))
        refuse(400, `${path} is in neither ${folder} nor activities/.`, 'bad-path');
      // Many disks take the two for one file.
      if ((spellings.get(path.normalize().toLowerCase()) ?? path) !== path && !texts.has(path))
        refuse(400, `${path} differs from another file in its spelling alone.`, 'bad-path');
    }
    const all = withChanges(texts, new Map(files.map(({ path, text }) => [path, text])));
    const characters = [...all.values()].reduce((sum, text) => sum + text.length, 0);
    if (all.size > DRAFT_LIMITS.files || characters > DRAFT_LIMITS.characters)
      refuse(
        413,
        `The limit is ${DRAFT_LIMITS.files} files and ${DRAFT_LIMITS.characters} characters.`,
        'too-large',
      );
  }

  routes.get('/status', async (context) => {
    const { revision, changes } = await draft.read();
    const { current, withdrawn, problems, folder } = content;
    return context.json<StudioStatus>({
      persona: current.id,
      version: current.version,
      languages: current.persona.languages,
      revision,
      changes: changes.map(({ path, editors, atMs, clashes }) => ({ path, editors, atMs, clashes })),
      withdrawn,
      diskProblems: problems,
      folder: folder.path,
      copyTo: folder.copyTo,
    });
  });

  routes.get('/files', async (context) => {
    const { revision, texts } = await draft.read();
    return context.json<DraftFiles>({ revision, texts: Object.fromEntries(texts) });
  });

  routes.post('/check', parsed('json', checkSchema), async (context) => {
    const { files } = context.req.valid('json');
    const state = await draft.read();
    ensureRoomFor(state, files);
    const texts = withChanges(state.texts, new Map(files.map(({ path, text }) => [path, text])));
    const { problems, warnings } = await content.read(texts);
    return context.json<Findings>({ problems, warnings });
  });

  routes.post('/save', parsed('json', saveSchema), async (context) => {
    const edit = context.req.valid('json');
    const text = edit.text && asEdited(edit.text);
    const account = context.get('account');
    const saved = await draft.hold((state) => {
      ensureRoomFor(state, [edit]);
      return draft.save(state, { ...edit, text }, account.name);
    });
    if (saved.outcome === 'saved')
      audit.note(account, edit.overrules === undefined ? 'draft-saved' : 'draft-overwritten', edit.path);
    return context.json<Saved>(saved);
  });

  routes.post('/approve', parsed('json', approveSchema), async (context) => {
    const { path, fact, base } = context.req.valid('json');
    const account = context.get('account');
    const approval = { by: account.name, on: settings.dayOf(Date.now()) };
    await draft.hold(async (state) => {
      if (base === null || base !== state.texts.get(path))
        refuse(409, 'The file has changed since you read it.', 'overtaken');
      const text =
        (await content.desk.run('markApproved', path, base, fact, approval)) ??
        refuse(422, `${path} has faults, or does not hold ${fact}.`, 'has-faults');
      await draft.save(state, { path, base, text }, account.name);
    });
    audit.note(account, 'fact-approved', fact);
    return context.json(approval);
  });

  for (const [name, action] of [
    ['discard', 'draft-discarded'],
    ['prevail', 'draft-overwritten'],
  ] as const) {
    routes.post(`/${name}`, parsed('json', discardSchema), async (context) => {
      const { path, revision } = context.req.valid('json');
      await draft.hold(async (state) => {
        if (revision !== state.revision) refuse(409, 'The draft has changed since you read it.', 'overtaken');
        if (name === 'discard') draft.discard(path);
        else draft.prevail(state, path);
      });
      audit.note(context.get('account'), action, path);
      return context.json({});
    });
  }
  return routes;
}
