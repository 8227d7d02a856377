import { setTimeout as delay } from 'node:timers/promises';
import { startAudioServer } from '../../fakes/audio-server.ts';
import { sayTheLine, startFakeClaude } from '../../fakes/messages-api.ts';
import { sound, tone } from '../../models/speech/sounds.ts';
import { FAKE_MS } from './fake-times.ts';

// In a process of their own, as the real services are on other machines.
const sentence = { samples: sound(3, (timeS) => 0.3 * tone(200, timeS)), sampleRateHz: 16_000 };
const claude = await startFakeClaude((request) => {
  claude.requests.length = 0;
  return { text: [sayTheLine(request)], firstTokenMs: FAKE_MS.wording };
});
const audio = await startAudioServer({
  recogniser: { recognise: (_, { language }) => delay(FAKE_MS.hearing, { text: '안녕하세요', language }) },
  synthesiser: { synthesise: () => delay(FAKE_MS.voicing, sentence) },
});
process.send({ ...claude.environment, MUNAN_STT_URL: audio.url, MUNAN_TTS_URL: audio.url });
process.on('disconnect', () => process.exit());
