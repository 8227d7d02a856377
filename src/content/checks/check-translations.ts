import type { ContentFile } from '../content-file.ts';
import { isYamlMap } from '../edit/yaml-value.ts';
import { type Language, phrasesSchema, textSchema } from '../schema/scalars.ts';

/** Keys under which a language may be left out. */
const OPTIONAL_BY_LANGUAGE = new Set<PropertyKey | undefined>([
  'child',
  'recording',
  'foreignNotices',
  'modern',
  'misheard',
  'gloss',
  'innocent',
  'wrongEndings',
  'wrongWords',
]);

/** Works on the values as written, so that a file with other faults has these reported too. */
export function checkTranslations(file: ContentFile, languages: Language[]): void {
  file.walk((schema, value, keys) => {
    if (!isYamlMap(value) || OPTIONAL_BY_LANGUAGE.has(keys.at(-1))) return;
    const isUnused = schema === phrasesSchema && Object.keys(value).length === 0;
    if (isUnused || (schema !== textSchema && schema !== phrasesSchema)) return;
    for (const language of languages.filter((each) => !Object.hasOwn(value, each))) {
      file.report(keys, { en: `has no translation for "${language}"`, ko: `"${language}" 번역이 없습니다` });
    }
  });
}
