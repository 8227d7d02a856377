import { resolve, sep } from 'node:path';

/** The path of a file that content names, unless the name leads out of its folder. */
export function fileInside(folder: string, name: string): string | undefined {
  const path = resolve(folder, name);
  return path.startsWith(resolve(folder) + sep) ? path : undefined;
}
