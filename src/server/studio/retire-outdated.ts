import type { KeyPath } from '../../content/content-file.ts';
import { isSame } from '../../content/edit/align.ts';
import { readValue, removeValue } from '../../content/edit/edit-yaml.ts';
import { EditError } from '../../content/edit/source.ts';
import { isYamlMap, type YamlMap, type YamlValue } from '../../content/edit/yaml-value.ts';
import type { Retired } from '../../protocol/studio.ts';

interface Entry {
  keys: KeyPath;
  map: YamlMap;
}

/**
 * Takes out of `after` each approval and recording that it has carried over to other words. `earlier` are
 * the file's last text and its published one, since the last may have been broken.
 */
export function retireOutdated(earlier: string[], after: string): { text: string; retired: Retired } {
  const retired: Retired = { approvals: [], recordings: [] };
  const before = earlier.map(entriesIn).find((entries) => entries.length > 0) ?? [];
  const wordsRead = new Map(
    before.flatMap(({ map }) => readingsIn(map).map(({ name, words }) => [name, words])),
  );
  const approved = new Map(before.flatMap(({ map }) => (map.approved ? [[map.id, map]] : [])));

  let text = after;
  for (const { keys, map } of entriesIn(after)) {
    const old = approved.get(map.id);
    if (old && isSame(old.approved, map.approved) && !isSame(old.answer, map.answer)) {
      text = removeValue(text, [...keys, 'approved']);
      retired.approvals.push(String(map.id));
    }
    const readings = readingsIn(map);
    const stale = readings.filter(({ name, words }) => wordsRead.has(name) && wordsRead.get(name) !== words);
    for (const { language } of stale) text = removeValue(text, [...keys, 'recording', language]);
    if (stale.length > 0 && stale.length === readings.length)
      text = removeValue(text, [...keys, 'recording']);
    retired.recordings.push(...stale.map(({ name }) => String(name)));
  }
  return { text, retired };
}

/** Every map in a file. None if it is not YAML. */
function entriesIn(text: string): Entry[] {
  const within = (value: YamlValue | undefined, keys: KeyPath): Entry[] => {
    if (Array.isArray(value)) return value.flatMap((item, index) => within(item, [...keys, index]));
    if (!isYamlMap(value)) return [];
    return [
      { keys, map: value },
      ...Object.entries(value).flatMap(([key, child]) => within(child, [...keys, key])),
    ];
  };
  try {
    return within(readValue(text), []);
  } catch (error) {
    if (error instanceof EditError) return [];
    throw error;
  }
}

/** An actor reads the adult's words of a fact or of a line's variant. */
function readingsIn(map: YamlMap): { language: string; name: YamlValue; words: string }[] {
  if (!isYamlMap(map.recording)) return [];
  const { adult } = isYamlMap(map.answer) ? map.answer : map;
  return Object.entries(map.recording).map(([language, name]) => {
    const words = isYamlMap(adult) ? String(adult[language] ?? '').trim() : '';
    return { language, name, words };
  });
}
