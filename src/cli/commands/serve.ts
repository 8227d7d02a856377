import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describeLadder } from '../../models/claude/ladder-settings.ts';
import { PACKAGE_DIR } from '../../models/content-folder.ts';
import { hasModel } from '../../models/downloads/has-model.ts';
import { EMBEDDER } from '../../models/embedder/embedder-manifest.ts';
import { openSpeech } from '../../models/speech/open-speech.ts';
import { openingContent } from '../../server/content/opening-content.ts';
import { makeCertificate } from '../../server/https/make-certificate.ts';
import { networkNames } from '../../server/https/network-names.ts';
import { type RunningServer, startServer } from '../../server/start-server.ts';
import type { Venue } from '../../server/venue.ts';
import { fetchModels, speechSettingsOf } from '../fetch-models.ts';
import { certificateFilesOf, type HttpsOptions } from '../https-options.ts';
import { BY_WORDS_ALONE, ladderSettingsOf } from '../open-rehearsal.ts';
import { type ContentOptions, contentDirOf, dataDirOf, modelsDirOf, UsageError } from '../options.ts';
import { printJson } from '../print-notice.ts';

interface ServeOptions extends ContentOptions, HttpsOptions {
  port: number;
  host: string;
  keepsakePort?: number;
}

const MADE_CERTIFICATE =
  'HTTPS: a certificate made here. Each browser warns of it, and a headset cannot start with no server, until /authority.crt is installed on it.';

/** The exhibit opens at once. Each model joins in when it is ready. */
export async function serve(
  options: ServeOptions,
  { fetchesModels }: { fetchesModels: boolean },
): Promise<void> {
  const appDir = join(PACKAGE_DIR, 'dist', 'app');
  if (!existsSync(appDir)) throw new UsageError('The app has not been built. Run `npm run build`.');
  const dataDir = dataDirOf(options);
  const modelsDir = modelsDirOf(options);
  const speechSettings = speechSettingsOf(modelsDir);
  const ladder = ladderSettingsOf();
  const certificate = certificateFilesOf(options);
  const report = (line: string): void => console.error(line);
  // A log on a full disk must not end the server.
  process.stderr.on('error', () => {});

  let beginFetching = (): void => {};
  const modelsFetched = new Promise<void>((begin) => {
    beginFetching = begin;
  })
    .then(() => (fetchesModels && modelsDir ? fetchModels(speechSettings) : undefined))
    .catch((error: Error) => report(`The models could not be fetched: ${error.message}`));

  const content = await openingContent({
    contentDir: contentDirOf(options),
    persona: options.persona,
    dataDir,
    report,
  });
  const venue: Venue = {
    ...content,
    appDir,
    dataDir,
    modelsDir,
    modelsFetched,
    ladder,
    openSpeech: () => openSpeech(speechSettings),
    report,
  };
  let server: RunningServer;
  try {
    if (certificate?.authority) await makeCertificate(dataDir, networkNames());
    server = await startServer(venue, options.port, options.host, {
      certificate,
      keepsakePort: options.keepsakePort,
    });
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new UsageError(`The server could not start (${message}). Try another --port, --host or --data.`);
  }
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => server.close().then(() => process.exit()));

  announce(server, options.json);
  for (const line of describeLadder(ladder)) report(line);
  if (certificate?.authority) report(MADE_CERTIFICATE);
  beginFetching();
  await modelsFetched;
  report(modelsDir && hasModel(EMBEDDER, modelsDir) ? `Understanding: ${EMBEDDER.name}.` : BY_WORDS_ALONE);
}

function announce({ origin, link, token, keepsakeOrigin, services }: RunningServer, asJson: boolean): void {
  const pack = services.content.current;
  const admin = `${origin}/admin/${services.accounts.list().length === 0 ? `?key=${token}` : ''}`;
  if (asJson) {
    printJson({ link, admin, keepsakes: keepsakeOrigin, content: pack.version });
    return;
  }
  const lines = [
    Object.values(pack.persona.name).join(' · '),
    `Open ${link}`,
    `Staff and curators: ${admin}`,
  ];
  if (keepsakeOrigin) lines.push(`Keepsakes alone: ${keepsakeOrigin}`);
  console.log(`\n${lines.join('\n')}\n`);
}
