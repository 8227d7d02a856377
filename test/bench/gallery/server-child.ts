import { ladderSettingsFrom } from '../../../src/models/claude/ladder-settings.ts';
import { openSpeech } from '../../../src/models/speech/open-speech.ts';
import { speechSettingsFrom } from '../../../src/models/speech/speech-settings.ts';
import { startTestServer } from '../../server/start-test-server.ts';
import { withoutVoicingAhead } from '../../server/without-voicing-ahead.ts';

const server = await startTestServer({
  ladder: ladderSettingsFrom(process.env),
  openSpeech: async () => withoutVoicingAhead(await openSpeech(speechSettingsFrom(process.env))),
});
const { store } = server.services;
const cookies = Array.from({ length: Number(process.argv[2]) }, () => server.pairHeadset().cookie);
process.send({ origin: server.origin, cookies, staffCookie: (await server.signIn('staff')).cookie });

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const records = store.prepare('SELECT count(*) FROM records').pluck().get();
  const storeBytes =
    store.pragma('page_count', { simple: true }) * store.pragma('page_size', { simple: true });
  process.send({
    cpuMs: (user + system) / 1000,
    rssBytes: process.memoryUsage.rss(),
    records,
    storeBytes,
    reports: server.reports,
  });
});
process.on('disconnect', () => server.close().then(() => process.exit()));
