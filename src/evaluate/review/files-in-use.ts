import type { ContentFile, KeyPath } from '../../content/content-file.ts';
import { isYamlMap } from '../../content/edit/yaml-value.ts';
import type { ParsedFiles } from '../../content/read-files.ts';
import { type Language, textSchema } from '../../content/schema/scalars.ts';

/** An activity that this visit leaves out may be another persona's, from another age. */
export function filesInUse(files: ParsedFiles): ContentFile[] {
  const offered = files.visit[0]?.data.activities ?? [];
  const leftOut = files['activities/'].filter(({ data }) => !offered.includes(data.id));
  return files.all.filter((file) => !leftOut.some((activity) => activity.file === file));
}

export interface WrittenText {
  file: ContentFile;
  /** Up to the key that holds the languages. */
  keys: KeyPath;
  words: [Language, string][];
}

/** Everything that is written once for each language, under any of these keys. */
export function textsUnder(files: ContentFile[], wanted: string[]): WrittenText[] {
  const texts: WrittenText[] = [];
  for (const file of files) {
    file.walk((schema, value, keys) => {
      if (schema !== textSchema || !isYamlMap(value) || !wanted.includes(String(keys.at(-1)))) return;
      const words = Object.entries(value).filter(
        (entry): entry is [string, string] => typeof entry[1] === 'string',
      );
      texts.push({ file, keys, words });
    });
  }
  return texts;
}
