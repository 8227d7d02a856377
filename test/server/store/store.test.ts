import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterAll, describe, expect, it } from 'vitest';
import { backUp, restore } from '../../../src/server/store/backup.ts';
import { MIGRATIONS } from '../../../src/server/store/migrations.ts';
import { openStore, storePath, versionOf } from '../../../src/server/store/open-store.ts';
import { foundOnDisk } from '../found-on-disk.ts';
import { deliver, line, toldVisit } from '../records/told-visit.ts';
import { startTestServer } from '../start-test-server.ts';

const scratch = await mkdtemp(join(tmpdir(), 'munan-store-'));
afterAll(() => rm(scratch, { recursive: true }));
const newFolder = () => mkdtemp(join(scratch, 'data-'));
const LATER = [...MIGRATIONS, 'ALTER TABLE settings ADD COLUMN note TEXT'];

describe('migrations', () => {
  it('bring a store up to date with its rows, and an earlier release then declines it', async () => {
    const folder = await newFolder();
    openStore(folder).exec("INSERT INTO settings VALUES ('court', '\"off\"')").close();
    const store = openStore(folder, LATER);
    expect(store.prepare('SELECT name, note FROM settings').all()).toEqual([{ name: 'court', note: null }]);
    store.close();
    expect(() => openStore(folder)).toThrow(/from a later Munan/);
    expect((await stat(storePath(folder))).mode & 0o077).toBe(0);
  });

  it('change nothing if one of them fails', async () => {
    const folder = await newFolder();
    openStore(folder).close();
    expect(() => openStore(folder, [...LATER, 'NOT SQL'])).toThrow(/munan.sqlite.*cannot be opened/);
    const store = openStore(folder);
    expect([versionOf(store), store.pragma('table_info(settings)').length]).toEqual([MIGRATIONS.length, 2]);
    store.close();
  });
});

describe('a backup', () => {
  it('is taken while the server runs, and restores all but the visits deleted and headsets revoked since', async () => {
    const dataDir = await newFolder();
    const file = join(scratch, 'monday.sqlite');
    const server = await startTestServer({ dataDir });
    const headset = server.pairHeadset('7');
    const lost = server.pairHeadset('lost');
    const [kept, deleted, later] = ['a', 'b', 'c'].map((text) => toldVisit([line(text)]));
    await deliver(headset, [...kept, ...deleted]);
    await backUp(dataDir, file);
    await deliver(headset, later);
    server.services.visits.erase([deleted[0].visit]);
    server.services.headsets.revoke(lost.headset.id);
    await expect(backUp(dataDir, file)).rejects.toThrow(/exists already/);
    await expect(restore(dataDir, file)).rejects.toThrow(/stop the server first/);
    await server.close();

    const aside = await restore(dataDir, file);
    const again = await startTestServer({ dataDir });
    expect([kept, deleted, later].map(([{ visit }]) => !!again.services.visits.find(visit))).toEqual([
      true,
      false,
      false,
    ]);
    expect(again.services.headsets.byToken(headset.cookie.split('=')[1])).toMatchObject({ name: '7' });
    expect(again.services.headsets.list()).toHaveLength(1);
    await again.close();
    expect((await readFile(aside)).includes(later[0].visit)).toBe(true);

    await writeFile(storePath(dataDir), 'damaged '.repeat(1000));
    await restore(dataDir, file);
    expect(openStore(dataDir).close().open).toBe(false);
  });

  it('puts off the wiping of a deleted visit only until it has done reading', async () => {
    const server = await startTestServer();
    const { dataDir } = server.venue;
    const records = toldVisit([{ type: 'words', text: 'kingfisher' }], { mayKeep: true });
    await deliver(server.pairHeadset(), records);
    const reader = new Database(storePath(dataDir)).exec('BEGIN; SELECT * FROM visits');
    server.services.visits.erase([records[0].visit]);
    reader.exec('COMMIT');
    await expect.poll(() => foundOnDisk(dataDir, ['kingfisher']), { timeout: 30_000 }).toEqual([]);
    reader.close();
    await server.close();
  });

  it.each([
    ['a text file', (path) => writeFile(path, 'hello '.repeat(1000))],
    ['an empty file', (path) => writeFile(path, '')],
    [
      "another program's database",
      (path) => new Database(path).exec('CREATE TABLE t (a); PRAGMA user_version = 1').close(),
    ],
  ])('is not %s, which leaves the store as it was', async (_, make) => {
    const dataDir = await newFolder();
    openStore(dataDir).close();
    const before = await readFile(storePath(dataDir));
    await make(join(dataDir, 'offered'));
    await expect(restore(dataDir, join(dataDir, 'offered'))).rejects.toThrow(/offered.*is not a backup/);
    expect((await readFile(storePath(dataDir))).equals(before)).toBe(true);
  });
});
