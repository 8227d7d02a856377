import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { readValue, setValue } from '../content/edit/edit-yaml.ts';
import { isYamlMap, type YamlValue } from '../content/edit/yaml-value.ts';
import { loadPack } from '../content/load-pack.ts';
import { linesFileSchema } from '../content/schema/line.ts';
import { WordList } from '../engine/gate/word-list.ts';
import { findShippedArt, PACKAGE_DIR, readContentFiles } from './content-folder.ts';

const TEMPLATE_DIR = join(PACKAGE_DIR, 'docs', 'template');
const TEMPLATE_ACTIVITY = 'writing';
const TEMPLATE_YEAR = 1790;
/** Knowing a greeting, an insult or a cry for help takes long lists, which are the same for any character. */
const BORROWED_INTENTS = ['courtesies', 'steering', 'distress', 'rudeness'];

/**
 * The files of a working character, by their paths in a content folder. Personas share the folder of
 * activities, so the activity takes another name if its own is taken.
 */
export async function characterFiles(
  id: string,
  isTaken: (path: string) => boolean,
): Promise<Map<string, string | Uint8Array>> {
  const own = await readTemplate();
  const shipped = await readContentFiles(PACKAGE_DIR);
  const lender = [...shipped.keys()].find((path) => path.endsWith('/intents/distress.yaml'))?.split('/')[1];
  const pack = loadPack(shipped, lender);
  const lent = (name: string): string => shipped.get(`personas/${pack.id}/${name}`) ?? '';
  const names = new WordList(
    pack.names.flatMap(({ hers, modern }) => [hers, modern].flatMap(Object.values).flat()),
  );
  const lineIds = [...own]
    .filter(([name]) => name.startsWith('lines/'))
    .flatMap(([, text]) => Object.keys(linesFileSchema.parse(readValue(text)).lines));

  own.set('lexicon.yaml', borrowLexicon(lent('lexicon.yaml'), names));
  for (const name of BORROWED_INTENTS.map((each) => `intents/${each}.yaml`)) {
    own.set(name, borrowIntents(lent(name), names, lineIds));
  }
  const activity = isTaken(`activities/${TEMPLATE_ACTIVITY}.yaml`)
    ? `${id}-${TEMPLATE_ACTIVITY}`
    : TEMPLATE_ACTIVITY;
  own.set('visit.yaml', setValue(own.get('visit.yaml') ?? '', ['activities'], [activity]));
  const activityText = await readTemplateActivity();
  const { figure } = pack.persona;
  const figurePath = findShippedArt(figure) ?? join(PACKAGE_DIR, 'personas', pack.id, figure);
  return new Map<string, string | Uint8Array>([
    ...[...own].map(([name, text]) => [`personas/${id}/${name}`, text] as const),
    [`personas/${id}/figure.vrm`, await readFile(figurePath)],
    [`activities/${activity}.yaml`, setValue(activityText, ['id'], activity)],
  ]);
}

/** The template's own files, the activity among them. */
export async function readTemplateTexts(): Promise<string[]> {
  return [...(await readTemplate()).values(), await readTemplateActivity()];
}

function readTemplateActivity(): Promise<string> {
  return readFile(join(TEMPLATE_DIR, `${TEMPLATE_ACTIVITY}.yaml`), 'utf8');
}

async function readTemplate(): Promise<Map<string, string>> {
  const folder = join(TEMPLATE_DIR, 'persona');
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.yaml'));
  const texts = await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
  return new Map(names.map((name, index) => [name.replaceAll(sep, '/'), texts[index] ?? '']));
}

function entriesOf(value: YamlValue | undefined): [string, YamlValue][] {
  return isYamlMap(value) ? Object.entries(value) : [];
}

/** Which king is whose son is the lender's own affair. */
function borrowLexicon(text: string, names: WordList): string {
  const kinds = entriesOf(readValue(text, ['kinds'])).filter(([, words]) => !names.find(String(words)));
  return setValue(setValue(text, ['kinds'], Object.fromEntries(kinds)), ['lastYear'], TEMPLATE_YEAR);
}

/** An intent whose own reply the template lacks gets the usual one for its move. */
function borrowIntents(text: string, names: WordList, lineIds: string[]): string {
  const intents = [readValue(text, ['intents'])].flat().filter(isYamlMap);
  const general = intents.map((intent) => ({
    ...intent,
    reply: lineIds.find((id) => id === intent.reply),
    examples: Object.fromEntries(
      entriesOf(intent.examples).map(([language, examples]) => [
        language,
        [examples].flat().filter((example) => !names.find(String(example))),
      ]),
    ),
  }));
  return setValue(text, ['intents'], general);
}
