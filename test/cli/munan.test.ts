import { once } from 'node:events';
import { appendFile, cp, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, it } from 'vitest';
import { PACKAGE_DIR } from '../../src/models/content-folder.ts';
import { FAKE_KEY, startFakeClaude } from '../fakes/messages-api.ts';
import { shippedPack } from '../shipped-pack.ts';
import { munan, scratch, start } from './run-munan.ts';

describe('ask', () => {
  it('gives a row for each line, however the file was saved', async () => {
    const input = `\ufeff${'정조가 남편 맞죠?'.normalize('NFD')}\r\n\r\n  {"text":"Thank you"}\r${'가'.repeat(100_000)}`;
    const { code, rows } = await munan(['ask', '-'], input);
    expect(code).toBe(0);
    expect(rows).toMatchObject([
      {
        text: '정조가 남편 맞죠?',
        lang: 'ko',
        move: 'ask',
        sentiment: 'curious',
        facts: ['son'],
        tier: 'script',
      },
      { lang: 'en', move: 'thank', facts: [], spoken: expect.stringMatching(/\w/) },
      { move: 'too-long', reply: expect.stringMatching(/[가-힣]/) },
    ]);
  });

  it('uses Claude when there is a key, unless told to keep to the script', async () => {
    const claude = await startFakeClaude(() => 'I miss him still.');
    const asked = (...flags: string[]) =>
      munan(['ask', '-', '--lang', 'en', ...flags], '아들은 누구예요?', claude.environment);
    const [worded, scripted] = [await asked(), await asked('--tier', 'script')];
    await claude.close();
    expect(worded.rows).toMatchObject([
      { lang: 'en', tier: 'claude', reply: expect.stringContaining('I miss him still.') },
    ]);
    expect(scripted.rows).toMatchObject([{ tier: 'script' }]);
    expect(claude.requests).toHaveLength(1);
  });
});

it('chat takes each piped line when she listens, and finishes her reply at the end of input', async () => {
  const { code, rows } = await munan(['chat'], '안녕하세요\n아들은 누구예요?\n');
  expect(code).toBe(0);
  const types = rows
    .map(({ type }) => type)
    .filter((type) => type !== 'mission')
    .filter((type, index, all) => type !== all[index - 1]);
  expect(types).toEqual([
    'phase',
    'line',
    'listening',
    'heard',
    'line',
    'listening',
    'heard',
    'phase',
    'line',
    'listening',
  ]);
});

it('simulate prints a whole visit, and takes a row to the activity that can judge it', async () => {
  const { rows } = await munan(
    ['simulate', '-', '--seed', '3'],
    '{"wait":5}\n{"attempt":{"strokes":[[[0,0],[1,1]]]}}\n',
  );
  expect(rows[0]).toEqual({ at: 0, type: 'phase', phase: 'greeting' });
  expect(rows[1]).toMatchObject({ at: 0, type: 'line', tier: 'script', filler: false });
  expect(rows.find(({ type }) => type === 'step')).toMatchObject({
    activity: 'calligraphy',
    step: 'demonstrate',
  });
  expect(rows.at(-1)).toMatchObject({ type: 'end', state: expect.stringMatching(/^[0-9a-f]+$/) });
});

it('judge gives an error row for a row that it cannot judge, and goes on', async () => {
  const input = [
    '{"strokes":[]}',
    '{"strokes":[[[1e999,0]]]}',
    'not json',
    '{"strokes":[[[0.1,0.5],[0.9,0.5]]],"target":"一"}',
  ];
  const { code, rows } = await munan(['judge', 'calligraphy', '-'], input.join('\n'));
  expect(code).toBe(0);
  expect(rows).toMatchObject([...Array(3).fill({ error: expect.any(String) }), { accepted: true }]);
});

it("check prints the content's version", async () => {
  expect((await munan(['check'])).rows).toMatchObject([{ ok: true, version: (await shippedPack()).version }]);
});

it('names each fault of broken content, and starts nothing', async () => {
  const content = join(scratch, 'broken');
  for (const folder of ['personas', 'activities'])
    await cp(join(PACKAGE_DIR, folder), join(content, folder), { recursive: true });
  await appendFile(join(content, 'activities/tea.yaml'), 'colour: green\n');
  await appendFile(join(content, 'personas/hyegyong/visit.yaml'), 'starters: []\n');
  for (const command of [['check'], ['serve', '--port', '0']]) {
    const { code, errors } = await munan([...command, '--content', content]);
    expect(code).toBe(1);
    expect(errors).toMatch(
      /^activities\/tea.yaml:\d+: colour is not a known key.*\npersonas\/hyegyong\/visit.yaml:\d+: .*repeats/,
    );
  }
});

it.each<[string[], string | Buffer, number, string]>([
  [['simulate', '-'], '{"say":"hi"}\n\n{"wiat":3}', 1, 'stdin:3: a step is'],
  [['ask', '-'], Buffer.from('\ufeff안녕', 'utf16le'), 1, 'stdin:1: the file is not UTF-8'],
  [['ask', 'missing.txt'], '', 1, 'missing.txt:1: there is no such file'],
  [['ask', '-', '--lang', 'fr'], '', 2, 'ko, en'],
  [['simulate', '-', '--seed', 'x'], '', 2, 'whole number'],
  [['judge', 'archery', '-'], '', 2, 'calligraphy'],
])('%j with bad input exits as it should (%#)', async (args, input, code, message) => {
  expect(await munan(args, input)).toMatchObject({
    code,
    errors: expect.stringContaining(message),
    rows: [],
  });
});

it('serve prints a link that pairs, and the key is in nothing that a browser can fetch', async () => {
  const child = start(['serve', '--port', '0', '--data', join(scratch, 'data')], {
    ANTHROPIC_API_KEY: FAKE_KEY,
  });
  try {
    const [line] = await once(createInterface(child.stdout), 'line');
    const { link } = JSON.parse(line);
    const cookie = (await fetch(link, { redirect: 'manual' })).headers.get('set-cookie')?.split(';')[0] ?? '';
    const get = async (path: string) => (await fetch(new URL(path, link), { headers: { cookie } })).text();
    expect(await get('/paired.json')).toBe('{"paired":true}');
    expect(await get('/')).toContain('<script');

    const assets = join(PACKAGE_DIR, 'dist/app/assets');
    const scripts = (await readdir(assets)).filter((name) => name.endsWith('.js'));
    const served = [...(await Promise.all(['/', '/pack.json', '/healthz'].map(get)))];
    for (const name of scripts) served.push(await readFile(join(assets, name), 'utf8'));
    expect(
      served.filter((each) => each.includes(FAKE_KEY) || each.includes('ANTHROPIC_API_KEY')),
    ).toHaveLength(0);
  } finally {
    child.kill();
  }
});
