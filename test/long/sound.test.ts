import { expect, it, onTestFinished } from 'vitest';
import { openSpeech } from '../../src/models/speech/open-speech.ts';
import { speechSettingsFrom } from '../../src/models/speech/speech-settings.ts';
import { openApp } from '../browser/harness/open-app.ts';
import { asMicrophoneFile, tapHerVoice } from '../browser/her-sound.ts';
import { asHeard } from '../models/speech/sounds.ts';
import { testedEngines } from '../models/speech/tested-engines.ts';
import { withoutVoicingAhead } from '../server/without-voicing-ahead.ts';

it('measures a paired headset in the device check, and keeps what it finds', async () => {
  const speech = await openSpeech({ ...(await testedEngines()), hearing: { kind: 'off' } });
  onTestFinished(speech.close);
  const counting = await speech.synthesiser.synthesise('One, two, three, four, five.', {
    language: 'en',
    pace: 1,
  });
  const microphoneWav = await asMicrophoneFile(asHeard(counting), 60);
  const venue = { openSpeech: async () => withoutVoicingAhead(speech) };
  const { page, close } = await openApp({
    device: 'desktop',
    size: [800, 900],
    realTime: true,
    path: '/check',
    microphoneWav,
    venue,
  });
  onTestFinished(close);
  const check = page.getByTestId('check-sound');
  await check.getByRole('button').click();
  await check
    .locator('dl')
    .filter({ hasText: /dB.*dB/ })
    .waitFor();
  await check.locator('summary').click();

  // The counting never stops, so the room and her echo both seem as loud as the wearer.
  const stored = async () => JSON.parse(await page.evaluate(() => localStorage.getItem('munan-hearing')));
  const { format, settings } = await stored();
  expect([format, settings.duplex, settings.talk]).toEqual([1, 'half', 'hold']);
  expect(settings.voiceDb).toBeGreaterThan(-28);
  await check.locator('[value=full]').check();
  expect((await stored()).settings).toEqual({ ...settings, duplex: 'full' });
});

it('is heard by a browser that is not paired', async () => {
  const speech = await openSpeech(speechSettingsFrom({ MUNAN_RECOGNISER: 'off', MUNAN_VOICE: 'espeak-ng' }));
  const venue = { openSpeech: async () => speech };
  const app = await openApp({ device: 'desktop', realTime: true, paired: false, venue });
  onTestFinished(app.close);
  const herPeak = await tapHerVoice(app);
  await app.enter();
  await app.arrive();
  await expect.poll(herPeak, { timeout: 30_000 }).toBeGreaterThan(0.05);
});
