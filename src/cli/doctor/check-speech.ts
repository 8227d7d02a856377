import { openSpeech } from '../../models/speech/open-speech.ts';
import { HEARING_RATE_HZ } from '../../models/speech/speech-engine.ts';
import type { SpeechSettings } from '../../models/speech/speech-settings.ts';
import type { Finding } from './finding.ts';

const PATIENCE_MS = 30_000;

/** Gives each engine one real job, since a speech server that is merely named may be down. */
export async function checkSpeech(
  settings: SpeechSettings,
  sample: { text: string; language: string },
): Promise<Finding[]> {
  const { recogniser, synthesiser, report, close } = await openSpeech(settings);
  const [hearing = '', voice = ''] = report.map((line) => line.replace(/^\w+: |\.$/g, ''));
  const options = { language: sample.language, pace: 1, signal: AbortSignal.timeout(PATIENCE_MS) };
  try {
    return [
      await findingOf('voice', voice, synthesiser?.synthesise(sample.text, options)),
      await findingOf('hearing', hearing, recogniser?.recognise(murmur(), options)),
    ];
  } finally {
    close();
  }
}

async function findingOf(check: string, detail: string, job: Promise<unknown> | undefined): Promise<Finding> {
  if (!job) return { check, result: 'limited', detail };
  return job.then(
    () => ({ check, result: detail.includes('espeak-ng') ? 'limited' : 'ok', detail }),
    (error: Error) => ({ check, result: 'failed', detail: `${detail}: ${error.message}` }),
  );
}

/** A second of a low tone that swells like syllables. Silence would be turned away before it reached the engine. */
function murmur(): Float32Array {
  const wave = (hertz: number, index: number): number =>
    Math.sin((2 * Math.PI * hertz * index) / HEARING_RATE_HZ);
  return new Float32Array(HEARING_RATE_HZ).map(
    (_, index) => 0.3 * wave(180, index) * Math.max(0, wave(2, index)),
  );
}
