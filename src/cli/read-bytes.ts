import { createReadStream } from 'node:fs';
import { fileError } from '../models/file-error.ts';
import { SHEET_LIMITS, TOO_LARGE } from '../models/sheets/sheet.ts';
import { whyUnread } from './read-lines.ts';

/** A whole file, or standard input for `-`. One that is over the limit is not read to its end. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > SHEET_LIMITS.bytes) throw new Error(TOO_LARGE.en);
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError(path, whyUnread(error));
  }
  return Buffer.concat(chunks);
}
