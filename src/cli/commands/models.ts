import { hasModel } from '../../models/downloads/has-model.ts';
import { EMBEDDER } from '../../models/embedder/embedder-manifest.ts';
import { exampleVectors } from '../../models/embedder/example-vectors.ts';
import { openSpeech } from '../../models/speech/open-speech.ts';
import { mirroredModels } from '../../models/webllm/mirror-webllm.ts';
import { WEBLLM_FAMILIES, type WebLlmFamily } from '../../models/webllm/webllm-builds.ts';
import { fetchInference, fetchModels, fetchWebLlm, speechSettingsOf } from '../fetch-models.ts';
import { type ContentOptions, modelsDirOf, packOf, UsageError } from '../options.ts';
import { printJson } from '../print-notice.ts';
import { Progress } from '../progress.ts';

interface ModelsOptions extends ContentOptions {
  /** A family's name, or true for the best. */
  webllm?: string | true;
  inference?: boolean;
}

function familyNamed(name: string | true): WebLlmFamily {
  const family = WEBLLM_FAMILIES.find((each) => name === true || each.toLowerCase() === name.toLowerCase());
  if (!family) throw new UsageError(`--webllm takes ${WEBLLM_FAMILIES.join(' or ')}.`);
  return family;
}

async function describeMirror(modelsDir: string): Promise<string> {
  const ids = (await mirroredModels(modelsDir)).map(({ id }) => id);
  return `WebLLM: ${ids.join(', ') || 'none. `munan models --webllm` mirrors a model for the headsets'}.`;
}

/** Exits 1 if she is left without a model that was asked for. */
export async function models(options: ModelsOptions): Promise<void> {
  const modelsDir = modelsDirOf(options);
  if (!modelsDir) throw new UsageError('Models need a folder to go in: --models cannot be none here.');
  const family = options.webllm === undefined ? undefined : familyNamed(options.webllm);
  const pack = await packOf(options);
  const settings = speechSettingsOf(modelsDir);
  await fetchModels(settings);
  const infers = !options.inference || (await fetchInference(modelsDir));
  const mirrors = !family || (await fetchWebLlm(family, modelsDir));

  const understands = hasModel(EMBEDDER, modelsDir);
  if (understands) {
    const progress = new Progress();
    await exampleVectors(pack, modelsDir, (done, total) =>
      progress.show('Reading her examples', done, total),
    );
    progress.end();
  }
  const speech = await openSpeech(settings);
  speech.close();
  const hears = !!speech.recogniser || settings.hearing.kind === 'off';
  const speaks = !!speech.synthesiser || settings.speaking.kind === 'off';
  const ok = understands && hears && speaks && infers && mirrors;
  const report = [
    `Understanding: ${understands ? EMBEDDER.name : 'by words alone'}.`,
    ...speech.report,
    await describeMirror(modelsDir),
  ];
  if (options.json) printJson({ ok, folder: modelsDir, report });
  else console.log([`Models are in ${modelsDir}`, ...report].join('\n'));
  if (!ok) process.exitCode = 1;
}
