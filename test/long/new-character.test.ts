import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { newCharacter } from '../../src/cli/commands/new.ts';
import { glyphSetSchema } from '../../src/engine/judges/calligraphy/glyph-set.ts';
import { readPack } from '../../src/models/content-folder.ts';
import { openApp } from '../browser/harness/open-app.ts';
import { Writer } from '../browser/play/calligraphy.ts';

it('is visited in a headset, from her greeting through her one activity to her farewell', async () => {
  const contentDir = await mkdtemp(join(tmpdir(), 'munan-new-'));
  onTestFinished(() => rm(contentDir, { recursive: true }));
  await newCharacter('teacher', contentDir, { json: true });
  const app = await openApp({
    device: 'quest',
    language: 'en',
    venue: { contentDir, pack: await readPack(contentDir) },
  });
  onTestFinished(() => app.close());
  const seen = [await app.page.title(), await app.page.locator('body').innerText()].join();
  expect(seen).toMatch(/글씨 선생|The Writing Teacher/);
  expect(seen).not.toMatch(/혜경궁|Hyegyong/);
  await app.enter();
  await app.arrive();

  await app.until(({ lesson }) => lesson?.step === 'attempt', 300);
  await app.run(2.5, 8);
  const response = await app.page.request.get(new URL('/glyphs/天.json', app.page.url()).href);
  await app.locate('guide');
  const writer = new Writer(app);
  await writer.dip();
  await writer.write(glyphSetSchema.parse(await response.json()).target.medians);
  await app.until(({ lesson }) => lesson?.step === 'respond', 15);
  expect(app.view().lesson.verdict).toMatchObject({ accepted: true });
  await app.until(({ ended }) => ended, 300);
  expect([app.said()[0], app.said().at(-1)]).toEqual(['Come in.', 'Go safely.']);
});
