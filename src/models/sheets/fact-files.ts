import type { Holdings } from '../../content/checks/check-holdings.ts';
import { isYamlMap, type YamlMap, type YamlValue } from '../../content/edit/yaml-value.ts';
import type { Pack } from '../../content/pack.ts';
import { InputError, type Problem } from '../../content/problem.ts';
import { readYaml } from '../../content/read-yaml.ts';
import { reviewContent } from '../../evaluate/review/review-content.ts';

/** A topic's file, with its facts as they are written: unverified and withdrawn ones too. */
export interface FactFile {
  path: string;
  topic: string;
  facts: YamlMap[];
}

export function idOf(value: YamlValue | undefined): string {
  const id = isYamlMap(value) ? value.id : value;
  return String(id ?? '')
    .normalize('NFKC')
    .trim()
    .toLowerCase();
}

/** Throws an `InputError` unless the content loads. The facts are the caller's to change. */
export function openFactFiles(
  texts: ReadonlyMap<string, string>,
  persona: string | undefined,
  holdings?: Holdings,
): { pack: Pack; files: FactFile[]; warnings: Problem[] } {
  const { pack, problems, warnings } = reviewContent(texts, { persona, holdings });
  if (!pack) throw new InputError(problems);
  const folder = `personas/${pack.id}/facts/`.toLowerCase();
  const files = [...texts.keys()].sort().flatMap((path) => {
    const { value } = path.toLowerCase().startsWith(folder) ? readYaml(texts.get(path) ?? '') : {};
    if (!isYamlMap(value) || !Array.isArray(value.facts)) return [];
    return { path, topic: idOf(value.topic), facts: structuredClone(value.facts).filter(isYamlMap) };
  });
  return { pack, files, warnings };
}
