import { readValue, setValue } from '../../content/edit/edit-yaml.ts';
import { isYamlMap, plainText } from '../../content/edit/yaml-value.ts';
import type { Pack } from '../../content/pack.ts';
import type { Source } from '../../content/schema/fact.ts';
import { idOf } from './fact-files.ts';
import type { SheetImport } from './import-facts.ts';
import type { Findings, Row } from './read-table.ts';
import { SHEET_FAULTS } from './words.ts';

export const SOURCE_COLUMNS = ['source', 'title', 'url'];

/** A new fact usually comes with a new source. One that exists is never changed from a sheet. */
export function addSources(
  texts: ReadonlyMap<string, string>,
  pack: Pack,
  rows: Row[],
  findings: Findings,
): Pick<SheetImport, 'changed' | 'changes'> {
  const known = new Map(Object.entries(pack.sources));
  const added: [string, Source][] = [];
  for (const { number, cells } of rows) {
    const id = idOf(cells.get('source'));
    const [title = '', url] = ['title', 'url'].map(
      (column) => plainText(cells.get(column) ?? '') || undefined,
    );
    const held = known.get(id);
    if (!held) {
      known.set(id, { title, url });
      added.push([id, { title, url }]);
    } else if (held.title !== title || held.url !== url) {
      findings.note(number, SHEET_FAULTS.keptSource(id));
    }
  }
  const start = `personas/${pack.id}/sources.`.toLowerCase();
  const [path = '', text = ''] = [...texts].find(([each]) => each.toLowerCase().startsWith(start)) ?? [];
  if (added.length === 0) return { changed: new Map(), changes: [] };
  const written = readValue(text, ['sources']);
  const sources = { ...(isYamlMap(written) ? written : {}), ...Object.fromEntries(added) };
  return {
    changed: new Map([[path, setValue(text, ['sources'], sources)]]),
    changes: added.map(([id, { title }]) => ({ id, column: 'source', before: '', after: title })),
  };
}
