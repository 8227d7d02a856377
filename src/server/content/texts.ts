import { hash } from 'node:crypto';

/** YAML files by path, such as `personas/ID/visit.yaml`. */
export type Texts = ReadonlyMap<string, string>;

/** New texts by path. Null removes the file. */
export type Changes = ReadonlyMap<string, string | null>;

export function digestOf(texts: Texts): string {
  const entries = [...texts].map(([path, text]) => `${hash('sha256', text)} ${path}`);
  return hash('sha256', entries.sort().join('\n'));
}

export function withChanges(texts: Texts, changes: Changes): Texts {
  const changed = new Map(texts);
  for (const [path, text] of changes) {
    if (text === null) changed.delete(path);
    else changed.set(path, text);
  }
  return changed;
}

export function changesBetween(before: Texts, after: Texts): Changes {
  const paths = [...new Set([...before.keys(), ...after.keys()])].sort();
  return new Map(
    paths
      .filter((path) => before.get(path) !== after.get(path))
      .map((path) => [path, after.get(path) ?? null]),
  );
}

/** The files of one persona. */
export function ownTexts(texts: Texts, persona: string): Texts {
  const own = [...texts].filter(
    ([path]) => path.startsWith(`personas/${persona}/`) || path.startsWith('activities/'),
  );
  return new Map(own.map(([path, text]) => [path, asEdited(text)]));
}

/** As a browser's editor has it: with no byte order mark, and one kind of line end. */
export function asEdited(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}
