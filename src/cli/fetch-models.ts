import { fetchFirstModel } from '../models/downloads/fetch-first-model.ts';
import type { OnModelProgress } from '../models/downloads/fetch-model.ts';
import { ModelError } from '../models/downloads/model-error.ts';
import { EMBEDDER } from '../models/embedder/embedder-manifest.ts';
import { INFERENCE } from '../models/inference/inference-manifest.ts';
import { fetchSpeechModels } from '../models/speech/fetch-speech-models.ts';
import { type SpeechSettings, speechSettingsFrom } from '../models/speech/speech-settings.ts';
import { mirrorWebLlm } from '../models/webllm/mirror-webllm.ts';
import { buildsOf, type WebLlmFamily } from '../models/webllm/webllm-builds.ts';
import { UsageError } from './options.ts';
import { Progress } from './progress.ts';

/** With no folder of models, only a speech server named by URL is used. */
export function speechSettingsOf(modelsDir: string | null): SpeechSettings {
  const { MUNAN_STT_URL, MUNAN_TTS_URL } = process.env;
  const own = modelsDir
    ? { MUNAN_MODELS: modelsDir }
    : {
        ...(MUNAN_STT_URL ? {} : { MUNAN_RECOGNISER: 'off' }),
        ...(MUNAN_TTS_URL ? {} : { MUNAN_VOICE: 'off' }),
      };
  try {
    return speechSettingsFrom({ ...process.env, ...own });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

async function withProgress<Result>(work: (onProgress: OnModelProgress) => Promise<Result>): Promise<Result> {
  const progress = new Progress();
  try {
    return await work((news) => {
      if (news.stage === 'downloading') {
        progress.show(`Fetching ${news.model}`, news.doneBytes, news.totalBytes);
        return;
      }
      progress.end();
      console.error(
        news.stage === 'preparing'
          ? `Preparing ${news.model}…`
          : `Passing over ${news.model}: ${news.reason}`,
      );
    });
  } finally {
    progress.end();
  }
}

/** A model that cannot be had is reported and passed over. */
export function fetchModels(settings: SpeechSettings): Promise<void> {
  return withProgress(async (onProgress) => {
    await fetchFirstModel([EMBEDDER], settings.modelsDir, onProgress);
    await fetchSpeechModels(settings, onProgress);
  });
}

/** Resolves with whether it could be had. */
export async function fetchInference(modelsDir: string): Promise<boolean> {
  return !!(await withProgress((onProgress) => fetchFirstModel([INFERENCE], modelsDir, onProgress)));
}

/** Resolves with whether both of the family's builds could be had. */
export function fetchWebLlm(family: WebLlmFamily, modelsDir: string): Promise<boolean> {
  return withProgress(async (onProgress) => {
    let isWhole = true;
    for (const build of buildsOf(family)) {
      try {
        await mirrorWebLlm(build, modelsDir, onProgress);
      } catch (error) {
        if (!(error instanceof ModelError)) throw error;
        isWhole = false;
        onProgress({ model: build.id, stage: 'passed-over', reason: error.message });
      }
    }
    return isWhole;
  });
}
