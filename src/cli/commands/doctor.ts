import { existsSync } from 'node:fs';
import { styleText } from 'node:util';
import type { Pack } from '../../content/pack.ts';
import type { LadderSettings } from '../../models/claude/ladder-settings.ts';
import { probeModel } from '../../models/claude/probe-model.ts';
import { readPack } from '../../models/content-folder.ts';
import { hasModel } from '../../models/downloads/has-model.ts';
import { EMBEDDER } from '../../models/embedder/embedder-manifest.ts';
import { folderInUse } from '../../server/content/own-copy.ts';
import { madeCertificateFiles } from '../../server/https/make-certificate.ts';
import { networkNames } from '../../server/https/network-names.ts';
import { checkCertificate } from '../doctor/check-certificate.ts';
import { checkDisk, checkStore } from '../doctor/check-disk.ts';
import { checkSpeech } from '../doctor/check-speech.ts';
import type { Finding } from '../doctor/finding.ts';
import { speechSettingsOf } from '../fetch-models.ts';
import { certificateFilesOf, type HttpsOptions } from '../https-options.ts';
import { ladderSettingsOf } from '../open-rehearsal.ts';
import { type ContentOptions, contentDirOf, dataDirOf, modelsDirOf } from '../options.ts';
import { printJson } from '../print-notice.ts';

const COLOURS = { ok: 'green', limited: 'yellow', failed: 'red' } as const;

/** Runs every check, whatever the others find. */
export async function doctor(options: ContentOptions & HttpsOptions): Promise<void> {
  const dataDir = dataDirOf(options);
  const modelsDir = modelsDirOf(options);
  const made = madeCertificateFiles(dataDir);
  const named = certificateFilesOf(options);
  const certificate = named && !named.authority ? named : existsSync(made.cert) ? made : undefined;
  let pack: Pack | undefined;

  const checks: Record<string, () => Promise<Finding | Finding[]> | Finding> = {
    content: async () => {
      pack = await readPack(folderInUse(contentDirOf(options), dataDir), options.persona);
      return { check: 'content', result: 'ok', detail: `${pack.id}, version ${pack.version}` };
    },
    claude: () => checkLadder(ladderSettingsOf()),
    understanding: () => checkEmbedder(modelsDir),
    speech: () => {
      const [language, text] = Object.entries(pack?.persona.name ?? {})[0] ?? ['en', 'Munan'];
      return checkSpeech(speechSettingsOf(modelsDir), { language, text });
    },
    certificate: () => checkCertificate(certificate, networkNames()[0] ?? '', Date.now()),
    disk: () => checkDisk(dataDir),
    store: () => checkStore(dataDir),
  };
  for (const [check, run] of Object.entries(checks)) {
    const found = await Promise.resolve()
      .then(run)
      .catch((error: Error): Finding => ({ check, result: 'failed', detail: error.message }));
    for (const finding of [found].flat()) {
      if (finding.result === 'failed') process.exitCode = 1;
      if (options.json) printJson(finding);
      else print(finding);
    }
  }
}

function print({ check, result, detail, remedy }: Finding): void {
  const word = result.padEnd(8);
  const head = `${process.stdout.isTTY ? styleText(COLOURS[result], word) : word} ${check.padEnd(14)}`;
  console.log(
    `${head}${[detail, remedy]
      .filter(Boolean)
      .join('\n')
      .replaceAll('\n', `\n${' '.repeat(23)}`)}`,
  );
}

async function checkLadder({ claude, venue }: LadderSettings): Promise<Finding[]> {
  const findings: Finding[] = [];
  if (!claude) {
    const detail = "no key, so she speaks the curator's own lines";
    findings.push({ check: 'claude', result: 'limited', detail, remedy: 'Set ANTHROPIC_API_KEY.' });
  }
  for (const [check, settings] of Object.entries({ claude, 'venue model': venue })) {
    if (!settings) continue;
    const probed = await probeModel(settings);
    findings.push(
      probed.ok
        ? { check, result: 'ok', detail: `${settings.model} answered in ${probed.ms} ms` }
        : { check, result: 'failed', detail: `${settings.model}: ${probed.cause}`, remedy: probed.remedy },
    );
  }
  return findings;
}

function checkEmbedder(modelsDir: string | null): Finding {
  const check = 'understanding';
  if (modelsDir && hasModel(EMBEDDER, modelsDir)) return { check, result: 'ok', detail: EMBEDDER.name };
  return { check, result: 'limited', detail: 'by words alone', remedy: 'Run `munan models`.' };
}
