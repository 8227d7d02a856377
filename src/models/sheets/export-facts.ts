import { writeCsv } from './csv.ts';
import { cellOf, factColumns, stampOf } from './fact-columns.ts';
import { idOf, openFactFiles } from './fact-files.ts';
import type { SheetFormat } from './sheet.ts';
import { GUIDE } from './words.ts';
import { writeXlsx } from './write-xlsx.ts';

const WIDTHS = { id: 22, topic: 14, stamp: 12, title: 60, url: 70, guide: 70 };

/** A row for each fact. A workbook also has the sources and a guide. Throws unless the content loads. */
export async function exportFacts(
  texts: ReadonlyMap<string, string>,
  persona: string | undefined,
  format: SheetFormat,
): Promise<Uint8Array> {
  const { pack, files } = openFactFiles(texts, persona);
  const columns = factColumns(pack.persona.languages);
  const rows = [
    ['id', 'topic', ...columns.map(({ name }) => name), 'stamp'],
    ...files.flatMap(({ topic, facts }) =>
      facts.map((fact) => {
        const cells = columns.map((column) => cellOf(column, fact));
        return [idOf(fact), topic, ...cells, stampOf(cells)];
      }),
    ),
  ];
  if (format === 'csv') return writeCsv(rows);
  const sources = Object.entries(pack.sources).map(([id, { title, url = '' }]) => [id, title, url]);
  return writeXlsx([
    {
      title: 'facts',
      rows,
      widths: [WIDTHS.id, WIDTHS.topic, ...columns.map(({ width }) => width), WIDTHS.stamp],
    },
    {
      title: 'sources',
      rows: [['source', 'title', 'url'], ...sources],
      widths: [WIDTHS.id, WIDTHS.title, WIDTHS.url],
    },
    { title: 'guide', rows: GUIDE, widths: [WIDTHS.id, WIDTHS.guide, WIDTHS.guide] },
  ]);
}
