import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { InputError } from '../content/problem.ts';

/** Ten minutes of recorded motion is about a third of this. */
const MAX_LINE_CHARACTERS = 10_000_000;

export interface InputLine {
  text: string;
  /** An error that names this line. */
  fault(cause: string): InputError;
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'the file may not be read',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'the file is not UTF-8; save it again with that encoding',
};

export function whyUnread(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

async function* decoded(bytes: Readable): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** Yields each line that is not blank, as it arrives. The path `-` is standard input. */
export async function* readLines(path: string): AsyncGenerator<InputLine> {
  const input = Readable.from(decoded(path === '-' ? process.stdin : createReadStream(path)));
  const faultAt = (line: number) => (cause: string) =>
    new InputError([{ path: path === '-' ? 'stdin' : path, line, cause }]);
  let number = 0;
  try {
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      number += 1;
      if (line.trim() !== '') yield { text: line.trim().normalize('NFC'), fault: faultAt(number) };
    }
  } catch (error) {
    throw faultAt(number + 1)(whyUnread(error));
  }
}

export function parseJson({ text, fault }: InputLine): unknown {
  if (text.length > MAX_LINE_CHARACTERS)
    throw fault(`the line is over the limit of ${MAX_LINE_CHARACTERS} characters`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fault(`the line is not JSON: ${(error as Error).message}`);
  }
}
