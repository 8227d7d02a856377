import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { characterFiles } from '../../../src/models/character-files.ts';
import { PACKAGE_DIR } from '../../../src/models/content-folder.ts';
import { STUDIO_PATH } from '../../../src/protocol/studio.ts';
import { REHEARSAL_PATH } from '../../../src/protocol/studio-rehearsal.ts';
import { openingContent } from '../../../src/server/content/opening-content.ts';
import { startTestServer } from '../start-test-server.ts';

export const FACTS = 'personas/teacher/facts/schoolroom.yaml';

type ServerOptions = NonNullable<Parameters<typeof startTestServer>[0]>;
export type Studio = Awaited<ReturnType<typeof startStudio>>;
export type Curator = Awaited<ReturnType<Studio['curator']>>;

let files: ReturnType<typeof characterFiles> | undefined;
function smallCharacter() {
  files ??= characterFiles('teacher', () => false);
  return files;
}

/** A folder of content and one of data, both for writing in. The small character keeps tests quick. */
export async function makeFolders({ shipped = false, within = 'content' } = {}) {
  const root = await mkdtemp(join(tmpdir(), 'munan-studio-'));
  const contentDir = join(root, within);
  if (shipped) {
    for (const folder of ['personas', 'activities'])
      await cp(join(PACKAGE_DIR, folder), join(contentDir, folder), { recursive: true });
  }
  for (const [path, content] of shipped ? [] : await smallCharacter()) {
    await mkdir(dirname(join(contentDir, path)), { recursive: true });
    await writeFile(join(contentDir, path), content);
  }
  const read = (path: string) => readFile(join(contentDir, path), 'utf8');
  return {
    root,
    contentDir,
    dataDir: join(root, 'data'),
    read,
    /** As somebody with a text editor would. */
    edit: async (path: string, from: string, to: string) =>
      writeFile(join(contentDir, path), replaced(await read(path), from, to)),
    remove: () => rm(root, { recursive: true }),
  };
}
export type Folders = Awaited<ReturnType<typeof makeFolders>>;

export function replaced(text: string, from: string, to: string): string {
  if (!text.includes(from)) throw new Error(`The text does not hold "${from}".`);
  return text.replace(from, () => to);
}

/** The server as `munan serve` starts it, following the folder. */
export async function startStudio({ contentDir, dataDir }: Folders, options: ServerOptions = {}) {
  const opening = await openingContent({ contentDir, dataDir, report() {} });
  const server = await startTestServer({ ...opening, dataDir, ...options });

  async function curator(name = 'curator') {
    const caller = await server.signIn('curator', name);
    const json = async (response: Response) => {
      if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
      return response.json();
    };
    const at = (route: string) => (route.startsWith('/') ? route : `${STUDIO_PATH}/${route}`);
    const get = (route: string) => caller.send('GET', at(route)).then(json);
    const post = (route: string, body: unknown) => caller.send('POST', at(route), body).then(json);
    const text = async (path: string): Promise<string> => (await get('files')).texts[path];
    return {
      ...caller,
      get,
      post,
      text,
      async edit(path: string, from: string, to: string) {
        const base = await text(path);
        return post('save', { path, base, text: replaced(base, from, to) });
      },
      publish: async (note = '') => post('publish', { revision: (await get('status')).revision, note }),
      async rollBackTo(version: string) {
        const history = await get('history');
        const entry = history.find((each) => each.version === version).id;
        return post('roll-back', { entry, latest: history[0].id });
      },
      async rehearse(start = {}) {
        const usual = { language: 'en', audience: 'adult', tier: 'script', from: { phase: 'development' } };
        const opening = await post(REHEARSAL_PATH, { ...usual, ...start });
        return { ...opening, act: (act: unknown) => post(`${REHEARSAL_PATH}/${opening.id}`, act) };
      },
    };
  }

  const servedPack = () => fetch(`${server.origin}/pack.json`).then((response) => response.json());
  return { ...server, content: server.services.content, curator, servedPack };
}
