import { readdir, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { hasModel } from '../../src/models/downloads/has-model.ts';
import { defaultModelsDir } from '../../src/models/downloads/models-dir.ts';
import { EMBEDDER } from '../../src/models/embedder/embedder-manifest.ts';
import { createSynthesiser } from '../../src/models/speech/synthesiser.ts';
import { REVIEW_PATH } from '../../src/protocol/review.ts';
import { recordingPath, storedVoicePath } from '../../src/protocol/voice-paths.ts';
import { VOICED_LINES_PATH, voicedLinesSchema } from '../../src/protocol/voiced-lines.ts';
import { linesToVoice } from '../../src/server/lines-to-voice.ts';
import { sound, tone } from '../models/speech/sounds.ts';
import { deliver, toldVisit } from '../server/records/told-visit.ts';
import { FACTS, type Folders, makeFolders, type Studio, startStudio } from '../server/studio/start-studio.ts';

const SOON = { timeout: 120_000, interval: 100 };
const PERSONA = 'personas/teacher/persona.yaml';
const DAY_S = 86_400;

let folders: Folders;
let studio: Studio;
afterEach(async () => {
  await studio.close();
  await folders.remove();
});

const statusOf = async (path: string) => (await fetch(studio.origin + path)).status;

it('has voices and recordings follow the content, and prunes the clips that nothing uses', async () => {
  folders = await makeFolders();
  const persona = join(folders.contentDir, 'personas/teacher');
  await writeFile(join(persona, 'ink.wav'), 'an actor');
  await folders.edit(FACTS, 'mood: happy', 'mood: happy\n    recording: { en: ink.wav }');
  // A voice for the notices alone keeps the sentences few.
  await folders.edit(PERSONA, 'foreignNotices:', 'foreignNotices:\n  nl: Goedemorgen. Kies een kaart.');
  const samples = sound(0.05, (timeS) => 0.3 * tone(200, timeS));
  const synthesiser = createSynthesiser(
    async () => ({ samples, sampleRateHz: 16_000 }),
    (language) => (language === 'nl' ? 'test' : undefined),
  );
  studio = await startStudio(folders, { openSpeech: async () => ({ synthesiser, report: [], close() {} }) });
  const voiced = async () =>
    voicedLinesSchema.parse(await (await fetch(studio.origin + VOICED_LINES_PATH)).json());
  const passes = (count: number) =>
    vi.waitFor(
      () => expect(studio.reports.filter((line) => line.startsWith('Voiced ahead'))).toHaveLength(count),
      SOON,
    );
  await passes(1);
  const dutch = [...linesToVoice(studio.content.current)].filter(([, { language }]) => language === 'nl');
  expect(await voiced()).toMatchObject({ paths: dutch.map(([path]) => path), total: dutch.length });
  expect(await statusOf(recordingPath('ink.wav'))).toBe(200);

  const clips = join(folders.dataDir, 'voice/v1');
  await writeFile(join(clips, 'forgotten.ogg'), 'old');
  await utimes(join(clips, 'forgotten.ogg'), 0, Date.now() / 1000 - 8 * DAY_S);
  await folders.edit(FACTS, 'in the morning', 'at dawn');
  await passes(2);
  await folders.edit(PERSONA, 'Goedemorgen', 'Goedemiddag');
  await passes(3);
  const [before, after] = ['Goedemorgen.', 'Goedemiddag.'].map((spoken) =>
    storedVoicePath({ language: 'nl', spoken }),
  );
  expect((await voiced()).paths.filter((path) => path === before || path === after)).toEqual([after]);
  expect([await statusOf(before), await statusOf(after)]).toEqual([200, 200]);
  expect(await readdir(clips)).toHaveLength(dutch.length + 1);
  expect(await statusOf(recordingPath('ink.wav'))).toBe(404);

  await rm(join(persona, 'ink.wav'));
  await writeFile(join(persona, 'ink.wav'), 'the actor, once more');
  await folders.edit(FACTS, 'village', 'town');
  await studio.content.refresh();
  expect(await statusOf(recordingPath('ink.wav'))).toBe(200);
});

it('serves the strokes of a new character, and still those of the old', async () => {
  folders = await makeFolders();
  studio = await startStudio(folders);
  expect(await statusOf('/glyphs/地.json')).toBe(404);
  await folders.edit('activities/writing.yaml', 'character: 天', 'character: 地');
  await studio.content.refresh();
  expect([await statusOf('/glyphs/地.json'), await statusOf('/glyphs/天.json')]).toEqual([200, 200]);
});

it.skipIf(!hasModel(EMBEDDER, defaultModelsDir()))(
  "makes each version's vectors, and groups questions across languages",
  async () => {
    folders = await makeFolders();
    studio = await startStudio(folders, { modelsDir: defaultModelsDir() });
    const first = studio.content.current.version;
    await folders.edit(FACTS, 'What do you enjoy', 'What do you enjoy, What pleases you');
    await studio.content.refresh();
    const sizeOf = async (version: string) => {
      const response = await fetch(`${studio.origin}/models/embedder/vectors/${version}`);
      expect(response.status).toBe(200);
      return (await response.arrayBuffer()).byteLength;
    };
    await vi.waitFor(
      async () => expect(await sizeOf(studio.content.current.version)).toBe((await sizeOf(first)) + 384),
      SOON,
    );

    const asked = [
      ['Have you seen a tiger?', 'en'],
      ['Can you swim?', 'en'],
      ['호랑이 본 적 있어요?', 'ko'],
      ['수영할 줄 아세요?', 'ko'],
      ['코 고세요?', 'ko'],
    ].map(([text, language]) => ({ type: 'unanswered', text, language }) as const);
    await deliver(studio.pairHeadset(), toldVisit(asked, { mayKeep: true }));
    const curator = await studio.curator();
    const groups = async () =>
      (await curator.get(`${REVIEW_PATH}?kind=unanswered`)).groups.map(({ items }) => items);
    const expected = [[4, 2], [3, 1], [5]];
    // The second time, the vectors come from the store.
    expect([await groups(), await groups()]).toEqual([expected, expected]);
  },
);
