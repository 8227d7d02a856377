import type { z } from 'zod';
import { isYamlMap, type YamlMap, type YamlValue } from '../../content/edit/yaml-value.ts';
import { readYaml } from '../../content/read-yaml.ts';
import { activityFileSchema } from '../../content/schema/activity.ts';
import { factSchema, factsFileSchema } from '../../content/schema/fact.ts';
import { scriptSchema } from '../../content/schema/line.ts';
import { personaFileSchema } from '../../content/schema/persona.ts';

export const SECTIONS = ['facts', 'lines', 'layers', 'activities', 'files'] as const;
export type Section = (typeof SECTIONS)[number];

export type Keys = (string | number)[];

/** One thing that a curator can open. */
export interface Item {
  section: Section;
  /** Its address is `/SECTION/ID`. */
  id: string;
  path: string;
  /** In each language, or as it stands. */
  group: YamlValue;
  /** Undefined where the page has its own words for `part`. */
  title?: YamlValue;
  part?: string;
  /** What its form edits: the map at `keys`, or `only` some of it. A whole file has no form. */
  form?: { keys: Keys; schema: z.ZodType; value: YamlMap; only?: string[] };
}

/** Whatever an activity has besides these is in its overview. */
const ACTIVITY_PARTS = {
  offer: ['offer'],
  demonstrate: ['demonstrate'],
  attempt: ['choice', 'tasks', 'cues'],
  respond: ['praise', 'correct', 'themes', 'missed', 'meaning', 'recall'],
};
const ACTIVITY_OVERVIEW = ['title', 'label', 'asks', 'topics', 'seconds', 'model', 'character', 'pieces'];
const INTRODUCTION = ['name', 'setting', 'label'];

export function mapOf(value: YamlValue | undefined): YamlMap {
  return isYamlMap(value) ? value : {};
}

export function listOf(value: YamlValue | undefined): YamlValue[] {
  if (value === undefined || value === '') return [];
  return Array.isArray(value) ? value : [value];
}

/** The first words that a value has in a language, or else in any. */
export function wordsIn(value: YamlValue | undefined, language: string): string {
  if (typeof value !== 'object') return value ?? '';
  const choices = Array.isArray(value) ? value : [value[language], ...Object.values(value)];
  return choices.map((choice) => wordsIn(choice, language)).find(Boolean) ?? '';
}

export function addressOf({ section, id }: Pick<Item, 'section' | 'id'>): string {
  return `/${section}/${id}`;
}

/** A file that is not YAML, or not of the usual shape, is still there as a file. */
export function itemsOf(path: string, text: string): Item[] {
  const place = path.replace(/^personas\/[^/]+\//, '');
  const folder = place.includes('/') ? `${place.split('/')[0]}/` : '';
  const file: Item = { section: 'files', id: path, path, group: folder, title: place.slice(folder.length) };
  const { value } = readYaml(text);
  if (!isYamlMap(value)) return [file];
  const name = place.slice(folder.length).replace(/\.ya?ml$/i, '');
  if (folder.toLowerCase() === 'facts/') return [...factItems(path, value), file];
  if (folder.toLowerCase() === 'lines/') return [...lineItems(path, name, value), file];
  if (folder === 'activities/') return [...activityItems(path, value), file];
  return folder === '' && name.toLowerCase() === 'persona' ? [...layerItems(path, value), file] : [file];
}

function idOf(value: YamlValue | undefined): string {
  return wordsIn(mapOf(value).id, '').normalize('NFKC').trim().toLowerCase();
}

function factItems(path: string, file: YamlMap): Item[] {
  const common = { section: 'facts', path, group: mapOf(file.topic).title ?? idOf(file.topic) } as const;
  const topic = { keys: ['topic'], schema: factsFileSchema.shape.topic, value: mapOf(file.topic) };
  const facts = (Array.isArray(file.facts) ? file.facts : []).map(mapOf).map(
    (value, index): Item => ({
      ...common,
      id: idOf(value),
      title: wordsIn(value.asks, '') ? value.asks : idOf(value),
      form: { keys: ['facts', index], schema: factSchema, value },
    }),
  );
  return [...facts, { ...common, id: `topic/${idOf(file.topic)}`, part: 'topic', form: topic }];
}

function lineItems(path: string, group: string, file: YamlMap): Item[] {
  return Object.entries(mapOf(file.lines)).map(([id, line]) => {
    const form = { keys: ['lines', id], schema: scriptSchema, value: mapOf(line) };
    return { section: 'lines', id: id.toLowerCase(), path, group, title: id, form };
  });
}

function layerItems(path: string, file: YamlMap): Item[] {
  const common = { section: 'layers', path, group: '' } as const;
  const schema = personaFileSchema.shape.layers;
  const layers = Object.keys(schema.shape).map((id) => {
    return {
      ...common,
      id,
      part: id,
      form: { keys: ['layers'], schema, value: mapOf(file.layers), only: [id] },
    };
  });
  const form = { keys: [], schema: personaFileSchema, value: file, only: INTRODUCTION };
  return [...layers, { ...common, id: 'introduction', part: 'introduction', form }];
}

function activityItems(path: string, file: YamlMap): Item[] {
  return Object.entries({ overview: ACTIVITY_OVERVIEW, ...ACTIVITY_PARTS }).map(([part, only]) => ({
    section: 'activities',
    id: `${idOf(file)}/${part}`,
    path,
    group: file.title ?? idOf(file),
    part,
    form: { keys: [], schema: activityFileSchema, value: file, only },
  }));
}

/** Where one of her lines is edited. An activity's have ids such as `tea/praise/served`. */
export function addressOfLine(id: string): string {
  const [activity, kind = '', name = kind] = id.split('/');
  if (!kind) return `/lines/${id}`;
  const key = { beat: 'demonstrate', prompt: 'tasks', hint: 'tasks', theme: 'themes' }[kind] ?? kind;
  const [part] = Object.entries(ACTIVITY_PARTS).find(([, keys]) => keys.includes(key)) ?? ['overview'];
  return `/activities/${activity}/${part}:${name}`;
}

/** Whether the value at those keys of its file is one that the item's form shows. */
export function covers({ form }: Item, keys: Keys = []): boolean {
  if (!form?.keys.every((key, depth) => keys[depth] === key)) return false;
  return form.only?.includes(String(keys[form.keys.length])) ?? true;
}
