import { open } from 'node:fs/promises';
import { z } from 'zod';
import { widen } from './widen.ts';

export interface FloatTensor {
  readonly shape: readonly number[];
  readonly data: Float32Array;
}

export interface Safetensors {
  read(name: string): Promise<FloatTensor>;
  close(): Promise<void>;
}

const HEADER_LENGTH_BYTES = 8;
const entrySchema = z.object({
  dtype: z.enum(['F32', 'F16']),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** Opens a file of weights whose checksum is known to be right, to read one tensor at a time. */
export async function openSafetensors(path: string): Promise<Safetensors> {
  const file = await open(path);
  const bytesAt = async (position: number, length: number): Promise<Buffer<ArrayBuffer>> =>
    (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
  const headerBytes = Number((await bytesAt(0, HEADER_LENGTH_BYTES)).readBigUInt64LE());
  const headerText = (await bytesAt(HEADER_LENGTH_BYTES, headerBytes)).toString();
  const header = z.record(z.string(), z.unknown()).parse(JSON.parse(headerText));

  return {
    async read(name): Promise<FloatTensor> {
      const entry = entrySchema.safeParse(header[name]);
      if (!entry.success) throw new Error(`${path} has no floating-point tensor named ${name}.`);
      const [start, end] = entry.data.data_offsets;
      const bytes = await bytesAt(HEADER_LENGTH_BYTES + headerBytes + start, end - start);
      const { shape, dtype } = entry.data;
      return {
        shape,
        data: dtype === 'F32' ? new Float32Array(bytes.buffer) : widen(new Uint16Array(bytes.buffer)),
      };
    },
    close: () => file.close(),
  };
}
