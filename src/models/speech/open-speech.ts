import type { Pcm } from './audio/pcm.ts';
import { queued } from './embedded/queued.ts';
import { startFirstEngine } from './embedded/start-first-engine.ts';
import { espeak } from './espeak/espeak.ts';
import { createRecogniser, type Recogniser } from './recogniser.ts';
import { remoteRecogniser } from './remote/remote-recogniser.ts';
import { remoteSynthesiser } from './remote/remote-synthesiser.ts';
import {
  HEARING_RATE_HZ,
  type Hearing,
  type HearingJob,
  type SpeakingEngine,
  type SpeakingJob,
} from './speech-engine.ts';
import type { SpeechModel } from './speech-models.ts';
import type { SpeechSettings } from './speech-settings.ts';
import { createSynthesiser, type Synthesiser } from './synthesiser.ts';

export interface Speech {
  readonly recogniser?: Recogniser;
  readonly synthesiser?: Synthesiser;
  /** A line each for hearing and speaking: what runs, and what would improve it. */
  readonly report: readonly string[];
  /** Ends the engines' processes, which otherwise keep Node running. */
  close(): void;
}

interface Opened<Part> {
  readonly part?: Part;
  readonly line: string;
  readonly close?: () => void;
}
interface Voice {
  readonly name: string;
  readonly engine: SpeakingEngine;
}
type OnFailure = (line: string) => void;

const EMBEDDED_LANGUAGES = ['ko', 'en'];
/** Raise it when an embedded voice's settings or phonemes change, so that stored lines are voiced again. */
const EMBEDDED_VOICES_VERSION = 1;
const HEARING_TRIAL: HearingJob = { samples: new Float32Array(HEARING_RATE_HZ / 4), language: 'en' };
const SPEAKING_TRIAL: SpeakingJob = { text: 'Test.', language: 'en', speed: 1 };

/** Starts the best engines that the settings allow. It downloads nothing, and does without what is missing. */
export async function openSpeech(settings: SpeechSettings): Promise<Speech> {
  const failures: string[] = [];
  const onFailure: OnFailure = (line) => failures.push(line);
  const [hearing, speaking] = await Promise.all([
    openHearing(settings, onFailure),
    openSpeaking(settings, onFailure),
  ]);
  return {
    recogniser: hearing.part,
    synthesiser: speaking.part,
    report: [`Hearing: ${hearing.line}.`, `Voice: ${speaking.line}.`, ...failures],
    close(): void {
      hearing.close?.();
      speaking.close?.();
    },
  };
}

async function openHearing(settings: SpeechSettings, onFailure: OnFailure): Promise<Opened<Recogniser>> {
  const source = settings.hearing;
  switch (source.kind) {
    case 'off':
      return {
        line: 'off, so visitors use cards and typing. It needs a folder of models, and MUNAN_RECOGNISER not set to off',
      };
    case 'remote':
      return {
        part: remoteRecogniser(source.server),
        line: `${source.server.model} at ${source.server.url}`,
      };
    case 'embedded': {
      const started = await startFirstEngine<HearingJob, Hearing>(
        source.choices,
        settings,
        HEARING_TRIAL,
        onFailure,
      );
      if (!started)
        return { line: 'none, so visitors use cards and typing. Run `munan models` or set MUNAN_STT_URL' };
      const { model, engine, close } = started;
      return { part: createRecogniser(engine), line: `${model.name} on this machine; ${model.note}`, close };
    }
  }
}

async function openSpeaking(settings: SpeechSettings, onFailure: OnFailure): Promise<Opened<Synthesiser>> {
  const source = settings.speaking;
  switch (source.kind) {
    case 'off':
      return {
        line: 'off, so there are only captions and recordings. It needs a folder of models, and MUNAN_VOICE not set to off',
      };
    case 'remote':
      return {
        part: remoteSynthesiser(source.server),
        line: `${source.server.model} at ${source.server.url}`,
      };
    case 'embedded':
      return openEmbeddedVoice(source.choices, settings, onFailure);
  }
}

async function openEmbeddedVoice(
  choices: readonly SpeechModel[],
  settings: SpeechSettings,
  onFailure: OnFailure,
): Promise<Opened<Synthesiser>> {
  const started = await startFirstEngine<SpeakingJob, Pcm>(choices, settings, SPEAKING_TRIAL, onFailure);
  const hasEspeak =
    settings.mayUseEspeak &&
    (await espeak(SPEAKING_TRIAL).then(
      () => true,
      () => false,
    ));
  const lastResort = hasEspeak ? { name: 'espeak-ng', engine: queued(espeak) } : undefined;
  if (!started) {
    const remedy = 'Run `munan models` or set MUNAN_TTS_URL';
    if (!lastResort) return { line: `none, so there are only captions and recordings. ${remedy}` };
    return {
      part: synthesiserOf(lastResort, lastResort),
      line: `espeak-ng, which sounds like a machine. ${remedy}`,
    };
  }
  const { model, engine, close } = started;
  const english = { name: model.name, engine };
  // A machine's Korean is easier to follow than an English voice's attempt at it.
  const korean = model.engine === 'piper' && lastResort ? lastResort : english;
  const names = korean === english ? model.name : `espeak-ng in Korean and ${model.name} in English`;
  return { part: synthesiserOf(korean, english), line: `${names} on this machine; ${model.note}`, close };
}

function synthesiserOf(korean: Voice, english: Voice): Synthesiser {
  const voiceOf = (language: string): Voice => (language === 'ko' ? korean : english);
  return createSynthesiser(
    (job, options) => voiceOf(job.language).engine(job, options),
    (language) =>
      EMBEDDED_LANGUAGES.includes(language)
        ? `${voiceOf(language).name}/${EMBEDDED_VOICES_VERSION}`
        : undefined,
  );
}
