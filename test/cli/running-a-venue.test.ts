import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startAudioServer } from '../fakes/audio-server.ts';
import { FAKE_KEY, startFakeClaude } from '../fakes/messages-api.ts';
import { sound, tone } from '../models/speech/sounds.ts';
import { startTestServer } from '../server/start-test-server.ts';
import { munan, scratch } from './run-munan.ts';

const dataDir = join(scratch, 'data');

it('doctor tries the key and the speech servers for real, and gives a remedy for what fails', async () => {
  const claude = await startFakeClaude(() => 'Yes.');
  const audio = await startAudioServer({
    recogniser: { recognise: async () => ({ text: '네', language: 'ko' }) },
    synthesiser: {
      synthesise: async () => ({
        samples: sound(0.5, (timeS) => 0.3 * tone(200, timeS)),
        sampleRateHz: 16_000,
      }),
    },
  });
  const environment = { ...claude.environment, MUNAN_STT_URL: audio.url, MUNAN_TTS_URL: audio.url };
  const resultsOf = ({ rows }) => Object.fromEntries(rows.map(({ check, result }) => [check, result]));

  const well = await munan(['doctor', '--data', dataDir], '', environment);
  expect(resultsOf(well)).toMatchObject({
    content: 'ok',
    claude: 'ok',
    voice: 'ok',
    hearing: 'ok',
    certificate: 'limited',
    store: 'ok',
  });

  audio.close();
  const ill = await munan(['doctor', '--data', dataDir, '--cert', 'absent.crt', '--key', 'absent.key'], '', {
    ...environment,
    ANTHROPIC_API_KEY: `${FAKE_KEY}x`,
  });
  await claude.close();
  expect(ill.code).toBe(1);
  expect(resultsOf(ill)).toMatchObject({
    content: 'ok',
    claude: 'failed',
    voice: 'failed',
    hearing: 'failed',
    certificate: 'failed',
  });
  expect(ill.rows).toContainEqual(expect.objectContaining({ remedy: 'Check ANTHROPIC_API_KEY.' }));
  expect(JSON.stringify(ill)).not.toContain(FAKE_KEY);
}, 120_000);

it('backs up, restores, and lets an administrator back in', async () => {
  const first = await startTestServer({ dataDir });
  await first.signIn('admin');
  const {
    rows: [{ backup }],
  } = await munan(['backup', '--data', dataDir]);
  await first.close();

  const elsewhere = join(dataDir, 'new-machine');
  expect((await munan(['restore', backup, '--data', elsewhere])).rows).toEqual([
    { restored: true, replaced: null },
  ]);
  const {
    rows: [login],
  } = await munan(['password', 'Admin', '--data', elsewhere]);
  const second = await startTestServer({ dataDir: elsewhere });
  expect((await second.nobody.send('POST', '/api/login', login)).status).toBe(200);
  await second.close();
}, 120_000);
