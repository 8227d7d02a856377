import { InputError } from '../content/problem.ts';

/** A fault of a whole file or folder. The path `-` is standard input. */
export function fileError(path: string, cause: string): InputError {
  return new InputError([{ path: path === '-' ? 'stdin' : path, line: 1, cause }]);
}
