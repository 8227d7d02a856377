import type { z } from 'zod';
import { checkTranslations } from './checks/check-translations.ts';
import { ContentFile } from './content-file.ts';
import type { Problem } from './problem.ts';
import { activityFileSchema } from './schema/activity.ts';
import { courtFileSchema } from './schema/court.ts';
import { evaluationFileSchema } from './schema/evaluation.ts';
import { factsFileSchema, sourcesFileSchema } from './schema/fact.ts';
import { gateFileSchema } from './schema/gate.ts';
import { intentsFileSchema } from './schema/intent.ts';
import { lexiconFileSchema } from './schema/lexicon.ts';
import { linesFileSchema } from './schema/line.ts';
import { namesFileSchema } from './schema/names.ts';
import { personaFileSchema, visitFileSchema } from './schema/persona.ts';
import { rulesFileSchema } from './schema/rule.ts';

/** A name with a slash is a folder of any number of files. */
export const SCHEMAS = {
  persona: personaFileSchema,
  visit: visitFileSchema,
  rules: rulesFileSchema,
  gate: gateFileSchema,
  names: namesFileSchema,
  sources: sourcesFileSchema,
  lexicon: lexiconFileSchema,
  court: courtFileSchema,
  evaluation: evaluationFileSchema,
  'facts/': factsFileSchema,
  'rules/': rulesFileSchema,
  'lines/': linesFileSchema,
  'intents/': intentsFileSchema,
  'activities/': activityFileSchema,
};
type Place = keyof typeof SCHEMAS;
const PLACES = Object.keys(SCHEMAS) as Place[];
const OPTIONAL_FILES: Place[] = ['court', 'evaluation'];

export interface Parsed<Data> {
  file: ContentFile;
  data: Data;
}

/** The files that fit their schemas, and the places where one did not. */
export type ParsedFiles = { [Key in Place]: Parsed<z.infer<(typeof SCHEMAS)[Key]>>[] } & {
  broken: Set<Place>;
  all: ContentFile[];
};

export const YAML_ENDING = /\.ya?ml$/i;

export function readFiles(
  texts: ReadonlyMap<string, string>,
  folder: string,
  problems: Problem[],
): ParsedFiles {
  const found = new Map<Place, Parsed<unknown>[]>(PLACES.map((place) => [place, []]));
  const broken = new Set<Place>();
  const files = [...texts.keys()]
    .filter((path) => path.startsWith(folder) || path.startsWith('activities/'))
    .sort()
    .map((path) => new ContentFile(path, texts.get(path) ?? '', problems));

  for (const file of files) {
    const name = file.path.replace(folder, '').replace(YAML_ENDING, '').toLowerCase();
    const place = PLACES.find((each) => (each.endsWith('/') ? name.startsWith(each) : name === each));
    const others = place && found.get(place);
    if (!place || !others) {
      file.report([], `is not one that is read; a persona's are ${PLACES.slice(0, -1).join(', ')}`);
    } else if (!place.endsWith('/') && others[0]) {
      file.report([], `stands beside ${others[0].file.path}; keep one of the two`);
    } else {
      const data = file.parse<unknown>(SCHEMAS[place]);
      if (data) others.push({ file, data });
      else broken.add(place);
    }
  }
  for (const [place, parsed] of found) {
    if (parsed.length > 0 || broken.has(place) || place.endsWith('/') || OPTIONAL_FILES.includes(place))
      continue;
    problems.push({ path: `${folder}${place}.yaml`, line: 1, cause: 'the file is missing' });
    broken.add(place);
  }

  const parsed = { ...Object.fromEntries(found), broken, all: files } as ParsedFiles;
  const languages = parsed.persona[0]?.data.languages ?? [];
  for (const file of files) checkTranslations(file, languages);
  return parsed;
}
