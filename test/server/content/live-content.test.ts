import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { findFact } from '../../../src/content/lookup.ts';
import { FACTS, type Folders, makeFolders, type Studio, startStudio } from '../studio/start-studio.ts';

vi.setConfig({ testTimeout: 180_000 });

const SOON = { timeout: 120_000, interval: 100 };

let folders: Folders;
let studio: Studio;
afterEach(async () => {
  await studio.close();
  await folders.remove();
});

const ink = (pack) => findFact(pack, 'ink')?.answer.adult.en;

it('picks up a change on disk, and runs the last good version while a file is broken, restart or no', async () => {
  folders = await makeFolders();
  studio = await startStudio(folders);
  const first = studio.content.current.version;
  const link = await studio.openLink();
  await folders.edit(FACTS, 'in the morning', 'at dawn');
  await vi.waitFor(async () => expect(ink(await studio.servedPack())).toContain('at dawn'), SOON);
  const good = studio.content.current.version;
  await vi.waitFor(() => expect(link.content.version).toBe(good), SOON);

  await folders.edit(FACTS, 'mood: happy', 'mood: "happy');
  const saysWhy = () => expect(studio.reports.join()).toMatch(new RegExp(`${good} runs on:\n${FACTS}:\\d+`));
  await vi.waitFor(saysWhy, SOON);
  await studio.close();

  studio = await startStudio(folders);
  expect((await studio.servedPack()).version).toBe(good);
  await vi.waitFor(saysWhy, SOON);
  await vi.waitFor(() => expect(ink(studio.content.find(first))).toContain('in the morning'), SOON);
  const curator = await studio.curator();
  expect((await curator.get('status')).diskProblems[0].path).toBe(FACTS);
  await curator.edit(FACTS, 'mood: "happy', 'mood: calm');
  await curator.publish();
  expect((await curator.get('status')).diskProblems).toEqual([]);
  expect((await curator.get('history')).map(({ cause }) => cause)).toEqual(['publish', 'disk', 'disk']);
});

it('withdraws a fact at once, leaves the draft unpublished, and keeps it withdrawn through a roll-back', async () => {
  folders = await makeFolders();
  studio = await startStudio(folders);
  const first = studio.content.current.version;
  const [curator, link] = [await studio.curator(), await studio.openLink()];
  await curator.edit(FACTS, 'village', 'town');

  const writing = studio.content.withdraw('ink', 'curator');
  expect(studio.content.withdrawn).toEqual(['ink']);
  expect(await writing).toBe(true);
  await vi.waitFor(() => expect(link.content.withdrawn).toEqual(['ink']), SOON);
  expect(ink(await studio.servedPack())).toBeUndefined();
  expect(await folders.read(FACTS)).toMatch(/village.*withdrawn: true/s);
  expect(await curator.text(FACTS)).toMatch(/town.*withdrawn: true/s);

  await curator.publish();
  await curator.rollBackTo(first);
  expect(await folders.read(FACTS)).toMatch(/village.*withdrawn: true/s);

  await curator.edit(FACTS, 'withdrawn: true', 'withdrawn: false');
  expect((await curator.get('preview')).reinstated).toEqual(['ink']);
  await curator.publish();
  expect(studio.content.withdrawn).toEqual([]);

  // With its own file broken, the mark is owed until the file is mended.
  await folders.edit(FACTS, 'mood: happy', 'mood: "happy');
  expect(await curator.post('withdraw', { fact: 'place' })).toEqual({ isWritten: false });
  expect(findFact(await studio.servedPack(), 'place')).toBeUndefined();
  await folders.edit(FACTS, 'mood: "happy', 'mood: happy');
  await vi.waitFor(async () => expect(await folders.read(FACTS)).toContain('withdrawn: true'), SOON);
  expect(studio.content.withdrawn).toEqual(['place']);
});

it('never writes inside an installation: the first publish makes a copy, which is used from then on', async () => {
  folders = await makeFolders({ within: 'node_modules/munan' });
  const [installed, copy] = [await folders.read(FACTS), join(folders.dataDir, 'content')];
  studio = await startStudio(folders);
  const curator = await studio.curator();
  expect((await curator.get('status')).copyTo).toBe(copy);
  await curator.edit(FACTS, 'in the morning', 'at dawn');
  expect((await curator.publish()).copiedTo).toBe(copy);
  expect(await folders.read(FACTS)).toBe(installed);
  expect(await readFile(join(copy, FACTS), 'utf8')).toContain('at dawn');

  await studio.close();
  studio = await startStudio(folders);
  expect(ink(await studio.servedPack())).toContain('at dawn');
});
