import { FRAME_MS, frameLevelsDb, frameSamples } from './frame-levels.ts';
import type { Pcm } from './pcm.ts';

const SOUNDING_WITHIN_DB = 40;
const QUIETEST_PEAK_DB = -60;
/** Room for a soft consonant, and for the fades that keep a join from clicking. */
const LEAD_MS = 20;
const TAIL_MS = 60;
const TARGET_LEVEL_DB = -21;
const PEAK_LIMIT = 0.9;

/** Cuts the silence from both ends and brings the rest to one loudness. Silence alone gives no samples. */
export function trimAndLevel(pcm: Pcm): Pcm {
  const { sampleRateHz } = pcm;
  const levels = frameLevelsDb(pcm);
  const loudestDb = levels.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  if (loudestDb < QUIETEST_PEAK_DB) return { samples: new Float32Array(), sampleRateHz };

  const sounds = (levelDb: number): boolean => levelDb > loudestDb - SOUNDING_WITHIN_DB;
  const size = frameSamples(sampleRateHz);
  const firstFrame = Math.max(0, levels.findIndex(sounds) - LEAD_MS / FRAME_MS);
  const endFrame = levels.findLastIndex(sounds) + 1 + TAIL_MS / FRAME_MS;
  const kept = pcm.samples.subarray(firstFrame * size, endFrame * size);

  const sounding = levels.filter(sounds);
  const meanPower = sounding.reduce((sum, levelDb) => sum + 10 ** (levelDb / 10), 0) / sounding.length;
  // Plain loops: every sentence of every headset passes through here, and callbacks cost several times as much.
  let peak = 0;
  for (let index = 0; index < kept.length; index++) peak = Math.max(peak, Math.abs(kept[index] ?? 0));
  const gain = Math.min(10 ** (TARGET_LEVEL_DB / 20) / Math.sqrt(meanPower), PEAK_LIMIT / peak);
  const samples = new Float32Array(kept.length);
  for (let index = 0; index < kept.length; index++) {
    const fade = Math.min(size, index, kept.length - 1 - index) / size;
    samples[index] = (kept[index] ?? 0) * gain * fade;
  }
  return { samples, sampleRateHz };
}
