import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstat, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PHASES } from '../../src/content/schema/vocabulary.ts';
import { PACKAGE_DIR } from '../../src/models/content-folder.ts';
import { openPage } from '../browser/harness/open-page.ts';
import { playVisit } from '../browser/play/play-visit.ts';
import { shippedPack } from '../shipped-pack.ts';

// What is installed is the last commit, not the working tree.

const TIMEOUT_MS = 1_800_000;
const scratch = await mkdtemp(join(tmpdir(), 'munan-package-'));
afterAll(() => rm(scratch, { recursive: true }), TIMEOUT_MS);

// A user's shell knows nothing of the script or the runner that started this test.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_(registry|cache))|MUNAN_|NODE_ENV|VITEST|ANTHROPIC_)/.test(name),
);
const env = { ...Object.fromEntries(inherited), npm_config_better_sqlite3_local_prebuilds: scratch };

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

// Where it cannot download its binary, better-sqlite3 compiles for minutes at each install. It gets this checkout's.
beforeAll(async () => {
  const folder = join(PACKAGE_DIR, 'node_modules/better-sqlite3');
  const { version } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await run(folder, 'tar', 'czf', join(scratch, name), 'build/Release/better_sqlite3.node');
});

async function tarball(): Promise<string> {
  const clone = join(scratch, 'clone');
  await run(scratch, 'git', 'clone', '--quiet', PACKAGE_DIR, clone);
  const name = (await run(clone, 'npm', 'pack', '--pack-destination', scratch)).trim().split('\n').at(-1);
  await rm(clone, { recursive: true });
  return join(scratch, name);
}

/** Every file and folder, with what a write would change. */
async function stampsIn(folder: string): Promise<Set<string>> {
  const stamps = new Set<string>();
  for (const path of ['.', ...(await readdir(folder, { recursive: true }))]) {
    const { size, mtimeMs } = await lstat(join(folder, path));
    stamps.add(`${path} ${size} ${mtimeMs}`);
  }
  return stamps;
}

describe.each([
  ['a local git URL', async () => `git+${pathToFileURL(PACKAGE_DIR)}`],
  ['npm pack', tarball],
])('installed from %s', { timeout: TIMEOUT_MS }, (name, source) => {
  const home = join(scratch, name);
  const [installation, elsewhere] = [join(home, 'installation'), join(home, 'elsewhere')];
  const bin = join(installation, 'node_modules/.bin/munan');
  const munan = (...args: string[]) => run(elsewhere, bin, ...args, '--models', 'none');
  let asInstalled: Set<string>;

  beforeAll(async () => {
    for (const folder of [installation, elsewhere]) await mkdir(folder, { recursive: true });
    await writeFile(join(installation, 'package.json'), '{ "private": true }');
    await run(installation, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', await source());
    asInstalled = await stampsIn(installation);
  }, TIMEOUT_MS);

  it('loads every command with its own dependencies alone', async () => {
    const folder = join(installation, 'node_modules/munan/dist/cli/commands');
    const imports = (await readdir(folder)).map(
      (file) => `import ${JSON.stringify(pathToFileURL(join(folder, file)))};`,
    );
    expect(imports.length).toBeGreaterThan(5);
    await run(elsewhere, process.execPath, '--input-type=module', '--eval', imports.join(''));
  });

  it('makes another character, and will not edit the content that it came with', async () => {
    await munan('new', 'teacher');
    expect(JSON.parse(await munan('check', '--content', 'teacher'))).toMatchObject({
      ok: true,
      activities: 1,
    });
    await munan('facts', 'export', 'facts.xlsx');
    await expect(munan('facts', 'import', 'facts.xlsx')).rejects.toThrow('belongs to the installed package');
  });

  it('serves its pages and a whole visit', async () => {
    const args = ['serve', '--port', '0', '--data', 'data', '--models', 'none', '--json'];
    const server = spawn(bin, args, { cwd: elsewhere, env, stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(server, 'exit');
    try {
      const [announcement] = await Promise.race([once(createInterface(server.stdout), 'line'), exited]);
      const { link } = JSON.parse(announcement);
      for (const path of ['/admin/', '/keepsake/'])
        expect((await fetch(new URL(path, link))).status).toBe(200);

      const app = await openPage(link, { device: 'quest' }, async () => {});
      try {
        await app.enter();
        await app.arrive();
        await playVisit(app);
        const notices = app.notices();
        const responded = notices.filter(({ step }) => step === 'respond').map(({ activity }) => activity);
        expect([
          ...new Set(notices.filter(({ type }) => type === 'phase').map(({ phase }) => phase)),
        ]).toEqual(PHASES);
        expect(new Set(responded)).toEqual(new Set((await shippedPack()).visit.activities));
      } finally {
        await app.close();
      }
    } finally {
      server.kill();
      await exited;
    }
    expect(await readdir(join(elsewhere, 'data'))).not.toEqual([]);
  });

  it('has written nothing inside its installation', async () => {
    const now = await stampsIn(installation);
    expect([...now].filter((stamp) => !asInstalled.has(stamp))).toEqual([]);
    expect(now.size).toBe(asInstalled.size);
  });
});
