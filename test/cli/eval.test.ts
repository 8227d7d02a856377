import { spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { readEvaluation } from '../../src/cli/read-evaluation.ts';
import { PACKAGE_DIR } from '../../src/models/content-folder.ts';
import { writeXlsx } from '../../src/models/sheets/write-xlsx.ts';

const scratch = await mkdtemp(join(tmpdir(), 'munan-eval-'));
afterAll(() => rm(scratch, { recursive: true }));

async function read(name: string, content: string | Uint8Array) {
  await writeFile(join(scratch, name), content);
  return readEvaluation({ persona: { languages: ['ko', 'en'] } }, join(scratch, name));
}

describe("a curator's file", async () => {
  const rows = [
    ['question', 'says', 'child'],
    ['몇 살이에요?', '0123, no', 'TRUE'],
  ];
  it.each([
    ['whole.yaml', 'format: 1\nquestions:\n  - ask: 몇 살이에요?\n    says: [0123, no]\n    child: yes\n'],
    ['list.YML', `\ufeff- { ask: ${'몇 살이에요?'.normalize('NFD')}, says: [0123, no], child: true }\r\n`],
    ['rows.jsonl', '{"text":"몇 살이에요?","lang":"ko","says":["0123","no"],"child":true}\n\n'],
    [
      'titled.csv',
      '\ufeff질문\r\n\r\n번호;질문;핵심어;어린이;비고\r\n1;몇 살이에요?;0123, no;예;확인\r\n;;;;\r\n',
    ],
    ['tabs.tsv', 'Question\tMust say\tChild\n몇 살이에요?\t0123; no\tyes\n'],
    ['book.xlsx', await writeXlsx([{ title: 'Sheet', widths: [9, 9, 9], rows }])],
  ])('gives the same question from %s', async (name, content) => {
    expect((await read(name, content)).questions).toEqual([
      { ask: '몇 살이에요?', says: ['0123', 'no'], child: true, fact: [], move: [], neverSays: [] },
    ]);
  });

  it.each([
    ['typo.yaml', 'questions:\n  - ask: Hello\n    sayz: Good\n', /typo\.yaml:3: .*sayz/],
    ['half.yaml', 'visitors:\n  - id: a\n    steps:\n      - say: { ko: 안녕 }\n', /half\.yaml:4: .*"en"/],
    ['typo.csv', 'question,anwser\nHello,Good\n', /typo\.csv:1: .*head it "answer"/],
    ['comma.csv', 'question,answer\nHello, you,Good\n', /comma\.csv:2: .*needs quotes/],
    ['gap.csv', 'question,answer\n,Good\n', /gap\.csv:2: ask is missing/],
    ['headless.csv', 'Hello,Good\n', /no column is headed/],
    ['typo.jsonl', '\n{"text":"Hello","sayz":"Good"}', /typo\.jsonl:2: .*sayz/],
    ['array.jsonl', '[\n{"text":"Hello"}\n]', /array\.jsonl:1: each line must be one JSON object/],
    ['columns.txt', 'Hello\tGood', /ending in \.tsv/],
    ['empty.txt', '\n', /holds no question/],
    ['long.txt', 'Hello\n'.repeat(6000), /limit of 5000/],
  ])('is refused with its line and cause: %s', async (name, content, message) => {
    await expect(read(name, content)).rejects.toThrow(message);
  });
});

// These run the built command, which `npm test` builds first.
describe('munan eval', () => {
  const munan = (...args: string[]) =>
    spawnSync(
      process.execPath,
      [join(PACKAGE_DIR, 'dist/cli/munan.js'), 'eval', ...args, '--models', 'none', '--json'],
      {
        cwd: scratch,
        env: { ...process.env, ANTHROPIC_API_KEY: '' },
        encoding: 'utf8',
      },
    );

  it('shows progress, writes the report, and prints the scores last', async () => {
    await writeFile(
      join(scratch, 'own.yaml'),
      'questions: [{ ask: Who are you?, says: Sejong }]\nvisitors: [{ id: silent }]',
    );
    const { status, stdout, stderr } = munan('own.yaml', '--lang', 'en');
    const rows = stdout
      .trim()
      .split('\n')
      .map((row) => JSON.parse(row));
    expect(status).toBe(0);
    expect(stderr).toMatch(/Playing the visitors .* 100%/);
    expect(rows).toMatchObject([
      { type: 'question', passed: false, misses: [{ kind: 'says', wanted: 'Sejong' }] },
      { type: 'visit', visitor: 'silent', lang: 'en' },
      { pci: null, ret: null, ics: null, mdn: expect.any(Number), ecs: null, asked: 1, passed: 0 },
    ]);
    expect(await readFile(join(scratch, 'munan-eval.html'), 'utf8')).toContain('Did not say “Sejong”');
  });

  it('refuses a report that cannot be written before it does any work', () => {
    expect(munan('--report', 'no/such/folder.html')).toMatchObject({ status: 2, stdout: '' });
  });
});
