import { characterFiles } from '../src/models/character-files.ts';

export const TEMPLATE_FOLDER = 'personas/teacher/';

/** The YAML files that `munan new teacher` writes. */
export async function templateTexts(): Promise<Map<string, string>> {
  const files = await characterFiles('teacher', () => false);
  return new Map([...files].filter((file): file is [string, string] => typeof file[1] === 'string'));
}
