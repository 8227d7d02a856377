import { once } from 'node:events';
import { PACKAGE_DIR } from '../../../src/models/content-folder.ts';
import { startServer } from '../../../src/server/start-server.ts';
import { shippedPack } from '../../shipped-pack.ts';

const SAMPLE_RATE_HZ = 16_000;
const HUM = Float32Array.from({ length: SAMPLE_RATE_HZ / 2 }, (_, index) => 0.3 * Math.sin(index / 12));

const { port, appDir, dataDir, voicedAhead } = JSON.parse(process.argv[2]);
let voicedCount = 0;

/** Hums every line, and stops voicing ahead after so many. */
async function synthesise(_: string, { background, signal }) {
  if (background && voicedCount++ >= voicedAhead) await once(signal, 'abort');
  return { samples: HUM, sampleRateHz: SAMPLE_RATE_HZ };
}

const { link } = await startServer(
  {
    pack: await shippedPack(),
    contentDir: PACKAGE_DIR,
    appDir,
    dataDir,
    modelsDir: null,
    modelsFetched: Promise.resolve(),
    ladder: {},
    openSpeech: async () => ({ synthesiser: { voiceId: () => 'hum', synthesise }, report: [], close() {} }),
    report() {},
  },
  port,
  '127.0.0.1',
);
process.on('disconnect', () => process.exit());
process.send(link);
