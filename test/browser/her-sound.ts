import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { encodeWav } from '../../src/models/speech/audio/wav.ts';
import { HEARING_RATE_HZ } from '../../src/models/speech/speech-engine.ts';
import type { App } from './harness/open-app.ts';

const SPEECH_PEAK = 0.5;

/** A file for the browser's microphone, which says the speech so many times over. */
export async function asMicrophoneFile(speech: Float32Array, times = 1): Promise<string> {
  const peak = speech.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const levelled = speech.map((sample) => (sample * SPEECH_PEAK) / peak);
  const samples = new Float32Array(times * speech.length + 2 * HEARING_RATE_HZ);
  for (let time = 0; time < times; time++) samples.set(levelled, HEARING_RATE_HZ + time * speech.length);
  const folder = await mkdtemp(join(tmpdir(), 'munan-microphone-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, 'microphone.wav');
  await writeFile(path, encodeWav({ samples, sampleRateHz: HEARING_RATE_HZ }));
  return path;
}

/** Listens where her voice leaves the panner. The returned call gives the peak of its last 0.7 s. */
export async function tapHerVoice({ page }: App): Promise<() => Promise<number>> {
  await page.evaluate(() => {
    PannerNode.prototype.connect = function (destination) {
      globalThis.herTap = new AnalyserNode(this.context, { fftSize: 32_768 });
      AudioNode.prototype.connect.call(this, globalThis.herTap);
      return AudioNode.prototype.connect.call(this, destination);
    };
  });
  return () =>
    page.evaluate(() => {
      const samples = new Float32Array(32_768);
      globalThis.herTap?.getFloatTimeDomainData(samples);
      return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    });
}

/** Listens to all that reaches the loudspeakers. The returned call gives its peak just now. */
export async function tapAllSound({ page }: App): Promise<() => Promise<number>> {
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (destination) {
      if (destination instanceof AudioDestinationNode) {
        globalThis.wholeTap ??= new AnalyserNode(this.context);
        connect.call(this, globalThis.wholeTap);
      }
      return connect.call(this, destination);
    };
  });
  return () =>
    page.evaluate(() => {
      const samples = new Float32Array(globalThis.wholeTap.fftSize);
      globalThis.wholeTap.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    });
}

/** The browser plays its file from the moment that it is asked for a microphone. This puts that off until the returned call. */
export async function holdBackMicrophone({ page }: App): Promise<() => Promise<void>> {
  await page.evaluate(() => {
    const { mediaDevices } = navigator;
    const open = mediaDevices.getUserMedia.bind(mediaDevices);
    mediaDevices.getUserMedia = async (wanted) => {
      const context = new AudioContext();
      const relay = context.createMediaStreamDestination();
      const silence = new ConstantSourceNode(context, { offset: 0 });
      silence.connect(relay);
      silence.start();
      globalThis.playMicrophone = async () =>
        void context.createMediaStreamSource(await open(wanted)).connect(relay);
      return relay.stream;
    };
  });
  return () => page.evaluate(() => globalThis.playMicrophone());
}
