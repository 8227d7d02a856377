import type { Pcm } from './pcm.ts';

const HEADER_BYTES = 44;
const RIFF_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const INTEGER_FORMAT = 1;
const FLOAT_FORMAT = 3;
const EXTENSIBLE_FORMAT = 0xfffe;
const INT16_PEAK = 32_767;

/** 16-bit mono. */
export function encodeWav({ samples, sampleRateHz }: Pcm): Uint8Array<ArrayBuffer> {
  const wav = Buffer.alloc(HEADER_BYTES + 2 * samples.length);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - CHUNK_HEADER_BYTES, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // bytes of format
  wav.writeUInt16LE(INTEGER_FORMAT, 20);
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(sampleRateHz, 24);
  wav.writeUInt32LE(2 * sampleRateHz, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a frame
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  const whole = new Int16Array(wav.buffer, HEADER_BYTES);
  for (let index = 0; index < samples.length; index++)
    whole[index] = Math.round(INT16_PEAK * Math.max(-1, Math.min(1, samples[index] ?? 0)));
  return wav;
}

/** Reads the first channel. A streaming writer cannot know its length, so the sound runs to the end at most. */
export function decodeWav(bytes: Uint8Array): Pcm {
  const wav = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const format = findChunk(wav, 'fmt ');
  const data = findChunk(wav, 'data');
  const declared = format.readUInt16LE(0);
  const kind = declared === EXTENSIBLE_FORMAT ? format.readUInt16LE(24) : declared;
  const sampleRateHz = format.readUInt32LE(4);
  const frameBytes = format.readUInt16LE(12);
  const bits = format.readUInt16LE(14);
  const isFloat = kind === FLOAT_FORMAT && bits === 32;
  const isInteger = kind === INTEGER_FORMAT && [16, 24, 32].includes(bits);
  if (!(isFloat || isInteger) || frameBytes < bits / 8 || sampleRateHz < 8000) {
    throw new Error('The WAV file is not 16 to 32-bit PCM at 8 kHz or more.');
  }
  const samples = new Float32Array(Math.floor(data.length / frameBytes));
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  // Of a wider integer only the top 16 bits are read, which is all that a headset is sent.
  const topOffset = bits / 8 - 2;
  for (let index = 0; index < samples.length; index++) {
    const offset = index * frameBytes;
    samples[index] = isFloat
      ? view.getFloat32(offset, true)
      : view.getInt16(offset + topOffset, true) / (INT16_PEAK + 1);
  }
  return { samples, sampleRateHz };
}

function findChunk(wav: Buffer, id: 'fmt ' | 'data'): Buffer {
  const isWav = wav.toString('latin1', 0, 4) === 'RIFF' && wav.toString('latin1', 8, 12) === 'WAVE';
  for (let offset = RIFF_BYTES; isWav && offset + CHUNK_HEADER_BYTES <= wav.length; ) {
    const start = offset + CHUNK_HEADER_BYTES;
    const size = wav.readUInt32LE(offset + 4);
    if (wav.toString('latin1', offset, offset + 4) === id)
      return wav.subarray(start, size ? start + size : undefined);
    offset = start + size + (size % 2);
  }
  throw new Error('This is not a WAV file.');
}
