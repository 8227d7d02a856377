import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readValue, setValue } from '../../../src/content/edit/edit-yaml.ts';
import { describeProblem } from '../../../src/content/problem.ts';
import { PACKAGE_DIR, readContentFiles } from '../../../src/models/content-folder.ts';
import { exportFacts } from '../../../src/models/sheets/export-facts.ts';
import { importFacts } from '../../../src/models/sheets/import-facts.ts';
import { SHEET_FORMATS, SHEET_LIMITS } from '../../../src/models/sheets/sheet.ts';
import { TEMPLATE_FOLDER, templateTexts } from '../../template-texts.ts';

const FACTS = `${TEMPLATE_FOLDER}facts/schoolroom.yaml`;
const template = await templateTexts();
const withFact = (keys: (string | number)[], value: unknown, texts = template) =>
  new Map(texts).set(FACTS, setValue(texts.get(FACTS), ['facts', ...keys], value));
const bring = (bytes: Uint8Array | string, texts = template) =>
  importFacts(texts, undefined, Buffer.from(bytes), 'sheet');
const causes = async (bytes: Uint8Array | string, texts = template) => {
  const { problems, changed } = await bring(bytes, texts);
  expect(changed.size).toBe(0);
  return problems.map(describeProblem);
};

type Rows = Record<string, unknown>[];
async function exported(texts = template): Promise<Rows> {
  const text = new TextDecoder().decode(await exportFacts(texts, undefined, 'csv'));
  return Papa.parse<Rows[number]>(text, { header: true, skipEmptyLines: true }).data;
}
const rows = await exported();
const edited = (index: number, cells: object, from = rows) => from.with(index, { ...from[index], ...cells });
const csv = (table: Rows, options = {}) => Papa.unparse(table, options);
const gridOf = (table: Rows) => [Object.keys(table[0]), ...table.map(Object.values)];
const xlsx = (...grids: unknown[][][]) =>
  writeWorkbook(
    grids.map((data, index) => ({ data, sheet: `Sheet${index}`, dateFormat: 'm/d/yyyy' })),
  ).toBuffer();

describe.each(SHEET_FORMATS)('as %s', (format) => {
  it('the shipped facts come back untouched with no byte changed', async () => {
    const shipped = await readContentFiles(PACKAGE_DIR);
    const result = await bring(await exportFacts(shipped, undefined, format), shipped);
    expect(result).toEqual({ changed: new Map(), changes: [], problems: [], notes: [] });
  });

  it.each([
    '=1+1',
    '@SUM(A1)',
    '-ish',
    "'=quoted",
    "'Tis so",
    'no',
    '1762.5',
    '0123',
    '_x0041_',
    '"가", <&>\n𠮷',
  ])('%j comes back as the same text', async (text) => {
    const bytes = await exportFacts(withFact([0, 'note'], text), undefined, format);
    expect((await bring(bytes, withFact([0, 'note'], text))).changes).toEqual([]);
  });
});

it('writes Korean that Excel reads, and no cell that it would run or turn into a number', async () => {
  const texts = withFact([1, 'note'], '0123', withFact([0, 'note'], '=HYPERLINK("x")'));
  const bytes = await exportFacts(texts, undefined, 'csv');
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect((await exported(texts)).slice(0, 2)).toMatchObject([
    { note: `'=HYPERLINK("x")` },
    { note: "'0123" },
  ]);
  const parts = Object.values(unzipSync(await exportFacts(texts, undefined, 'xlsx'))).map((part) =>
    strFromU8(part),
  );
  expect(parts.join()).toContain('천자문으로 시작해요');
  expect(parts.join()).not.toMatch(/<f[ >]/);
});

describe('an edited sheet', () => {
  const answer = '저는 아이들에게 글씨를 가르치지요.';
  const table = edited(0, { 'answer.ko': answer });
  const expected = new Map([[FACTS, template.get(FACTS).replace(/저는 마을.*(?= #)/, answer)]]);
  const shouted = table.map((row) =>
    Object.fromEntries(Object.entries(row).map(([key, cell]) => [` ${key.toUpperCase()}`, cell])),
  );

  it.each<[string, () => Uint8Array | string | Promise<Uint8Array>]>([
    ['as it is', () => csv(table)],
    ['with semicolons', () => `sep=;\n${csv(table, { delimiter: ';' })}`],
    ['with tabs and CR', () => csv(table, { delimiter: '\t', newline: '\r' })],
    ['under a title, with empty rows', () => `Her facts, March\n\n${csv(table.toSpliced(2, 0, {}))}\n,,\n`],
    [
      'in decomposed Hangul, with CRLF in its cells',
      () => csv(table, { newline: '\n' }).normalize('NFD').replaceAll('\n', '\r\n'),
    ],
    ['with other headings and in another order', () => csv(shouted.toReversed())],
    ['cut down to one row and two columns', () => `answer_ko,id\n${answer},WHO`],
    ['as a workbook, after a cover sheet', () => xlsx([['Cover']], [['Title'], [], ...gridOf(table)])],
  ])('changes one line of one file, %s', async (_, save) => {
    const { changed, changes } = await bring(await save());
    expect(changed).toEqual(expected);
    expect(changes).toMatchObject([{ id: 'who', column: 'answer.ko', after: answer }]);
  });

  it('adds a fact and its source', async () => {
    const fact = {
      id: 'Earth',
      sources: 'primer',
      'asks.ko': '땅은요?',
      'asks.en': 'no\n1762.5\n0123',
      related: '',
    };
    const sources = [
      ['source', 'title'],
      ['primer', 'A primer'],
    ];
    const { changed } = await bring(await xlsx(gridOf([...rows, { ...rows[3], ...fact }]), sources));
    expect(changed.get(FACTS).startsWith(template.get(FACTS))).toBe(true);
    expect(readValue(changed.get(FACTS), ['facts', 5])).toMatchObject({
      id: 'earth',
      asks: { en: ['no', '1762.5', '0123'] },
    });
    expect(changed.get(`${TEMPLATE_FOLDER}sources.yaml`)).toContain('  primer:\n    title: A primer\n');
  });

  it("reads a workbook's own dates, numbers and switches", async () => {
    const cells = {
      'approved.by': 'QA',
      'approved.on': new Date('2026-03-04'),
      note: 1762.5,
      verbatim: true,
    };
    const { changed } = await bring(await xlsx(gridOf(edited(4, cells))));
    expect(readValue(changed.get(FACTS), ['facts', 4])).toMatchObject({
      approved: { by: 'QA', on: '2026-03-04' },
      note: '1762.5',
      verbatim: 'true',
    });
  });

  it('clears the approval and the recording of words that it changes', async () => {
    const texts = withFact(
      [0, 'recording'],
      { ko: 'a.wav', en: 'b.wav' },
      withFact([0, 'approved'], { by: 'QA', on: '2026. 3. 4.' }),
    );
    const { changed } = await bring(csv(edited(0, { 'answer.ko': answer }, await exported(texts))), texts);
    const { approved, recording } = Object(readValue(changed.get(FACTS), ['facts', 0]));
    expect({ approved, recording }).toEqual({ recording: { en: 'b.wav' } });
  });

  it('undoes nothing that changed in the files since its export', async () => {
    const texts = withFact([0, 'withdrawn'], true);
    const { changed, notes } = await bring(csv(table), texts);
    expect(readValue(changed.get(FACTS), ['facts', 0])).toMatchObject({
      withdrawn: 'true',
      answer: { adult: { ko: answer } },
    });
    expect(notes).toMatchObject([{ line: 2, cause: expect.stringContaining('withdrawn has changed') }]);
    expect(await causes(csv(table), withFact([0, 'answer', 'adult', 'ko'], '글씨요.'))).toEqual([
      expect.stringContaining('sheet:2: answer.ko has also changed in the files'),
    ]);
  });

  it('changes nothing if any row would break the content, and names every such row', async () => {
    const faults = [
      { 'answer.en': '' },
      { related: 'inkk' },
      { 'child.en': 'Use a phone.' },
      { topic: 'other' },
    ];
    const broken = table.map((row, index) => ({ ...row, ...faults[index - 1] }));
    expect(await causes(csv([...broken, rows[0]]))).toEqual([
      'sheet:3: place: answer has no translation for "en"',
      'sheet:4: first-book: related names the fact "inkk", which does not exist; did you mean "ink"?',
      expect.stringContaining('sheet:5: first-character: child.en has the anachronism "phone"'),
      expect.stringContaining('sheet:6: topic must stay "schoolroom"'),
      'sheet:7: the id "who" repeats that of row 2',
    ]);
  });
});

describe('a file that cannot be read for certain', () => {
  async function withSheetXml(change: (xml: string) => string) {
    const parts = unzipSync(await xlsx(gridOf(rows)));
    const path = 'xl/worksheets/sheet1.xml';
    return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) }, { level: 1 });
  }
  const withRow = (row: string) => withSheetXml((xml) => xml.replace('</sheetData>', `${row}</sheetData>`));

  it.each<[string, () => Uint8Array | string | Promise<Uint8Array>, string]>([
    [
      "Korean Excel's plain CSV",
      () => Buffer.from([...Buffer.from('id,note\nwho,'), 0xb0, 0xa1]),
      'CSV UTF-8',
    ],
    ['UTF-16', () => Buffer.from('id,note\nwho,a', 'utf16le'), 'CSV UTF-8'],
    ['an empty file', () => '', 'no row is a header'],
    ['a misspelt heading', () => 'id,topic,anwser.ko\nwho,,a', 'did you mean "answer.ko"?'],
    ['an unquoted comma', () => 'id,note\nwho,one, two', 'sheet:2: the row has a cell under no heading'],
    ['an unclosed quote', () => 'id,note\nwho,"one\nink,two', 'sheet:2: a cell has a quotation mark'],
    [
      'a date that may be two days',
      () => 'id,approved.by,approved.on\nwho,QA,3/4/2026',
      'may be 2026-03-04 or',
    ],
    [
      'text that became a date',
      () => xlsx(gridOf(edited(0, { note: new Date(0) }))),
      'sheet:2: note was turned into a date',
    ],
    [
      "a formula's error",
      () => withRow('<row r="9"><c r="C9" t="e"><v>#NAME?</v></c></row>'),
      'sheet:9: cell C9',
    ],
    ['half a workbook', async () => (await xlsx(gridOf(rows))).subarray(0, 900), 'is damaged'],
    ['too many bytes', () => Buffer.alloc(SHEET_LIMITS.bytes + 1), 'over the limit of 20 MB'],
    ['too many rows', () => `id,note\n${',\n'.repeat(SHEET_LIMITS.rows)}`, 'limit of 20000 rows'],
    [
      'a cell in the far corner',
      () => withRow('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
      'limit of 20000 rows',
    ],
    [
      'a workbook that unpacks too far',
      () => withSheetXml((xml) => xml + ' '.repeat(SHEET_LIMITS.unpackedBytes)),
      'unpacks to over',
    ],
  ])('is refused with its cause: %s', async (_, save, cause) => {
    expect((await causes(await save())).join('\n')).toContain(cause);
  });
});
