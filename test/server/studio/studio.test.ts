import { chmod, mkdir, readdir, readFile, stat, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { findFact } from '../../../src/content/lookup.ts';
import { STUDIO_PATH } from '../../../src/protocol/studio.ts';
import { startFakeClaude } from '../../fakes/messages-api.ts';
import { FACTS, makeFolders, replaced, startStudio } from './start-studio.ts';

vi.setConfig({ testTimeout: 180_000 });

const folders = await makeFolders();
const claude = await startFakeClaude();
const studio = await startStudio(folders, { claude });
const [one, other] = [await studio.curator('one'), await studio.curator('other')];
const original = await folders.read(FACTS);
const first = studio.content.current.version;
const answer = (pack, id: string) => findFact(pack, id)?.answer.adult.en;
const said = ({ entries }) =>
  entries
    .flatMap((entry) => (entry.answers ? entry.decisions.flatMap(({ line }) => line?.text ?? []) : []))
    .join(' ');

afterEach(async () => {
  await writeFile(join(folders.contentDir, FACTS), original);
  for (const { path } of (await one.get('status')).changes)
    await one.post('discard', { path, revision: (await one.get('status')).revision });
});
afterAll(async () => {
  await Promise.all([studio.close(), claude.close()]);
  await folders.remove();
});

describe('the draft', () => {
  it('reaches neither the files nor a visitor until it is published, and is audited', async () => {
    await one.edit(FACTS, 'in the morning', 'at dawn');
    expect(await folders.read(FACTS)).toBe(original);
    expect((await studio.servedPack()).version).toBe(first);

    const { version } = await one.publish('Dawn');
    expect(await folders.read(FACTS)).toBe(replaced(original, 'in the morning', 'at dawn'));
    expect(answer(await studio.servedPack(), 'ink')).toContain('at dawn');
    expect(answer(studio.content.find(first), 'ink')).toContain('in the morning');
    expect((await one.get('status')).changes).toEqual([]);
    expect((await one.get('history'))[0]).toMatchObject({
      version,
      who: 'one',
      note: 'Dawn',
      paths: [FACTS],
    });
    expect(studio.services.audit.page().slice(0, 2)).toMatchObject([
      { who: 'one', action: 'content-published', detail: version },
      { who: 'one', action: 'draft-saved', detail: FACTS },
    ]);
  });

  it("keeps both curators' changes to one file", async () => {
    await one.post('save', {
      path: FACTS,
      base: original,
      text: replaced(original, 'in the morning', 'at dawn'),
    });
    await other.post('save', { path: FACTS, base: original, text: replaced(original, 'village', 'town') });
    expect(await one.text(FACTS)).toBe(
      replaced(replaced(original, 'village', 'town'), 'in the morning', 'at dawn'),
    );
    expect((await one.get('status')).changes[0].editors).toEqual(['one', 'other']);
  });

  it('lets nobody replace a change to the same line that they have not seen', async () => {
    const late = { path: FACTS, base: original, text: replaced(original, 'in the morning', 'at dusk') };
    await one.edit(FACTS, 'in the morning', 'at dawn');
    const clash = await other.post('save', late);
    expect(clash).toMatchObject({ outcome: 'clash', editors: ['one'] });

    await one.edit(FACTS, 'village', 'town');
    const again = await other.post('save', { ...late, overrules: clash.theirs });
    expect(again.outcome).toBe('clash');
    const { text } = await other.post('save', { ...late, overrules: again.theirs });
    expect(text).toBe(replaced(late.text, 'village', 'town'));
  });

  it('takes in an edit on disk, and is not published over one to the same line', async () => {
    await one.edit(FACTS, 'in the morning', 'at dawn');
    await folders.edit(FACTS, 'village', 'town');
    expect(await one.text(FACTS)).toMatch(/town.*at dawn/s);

    await folders.edit(FACTS, 'in the morning', 'at noon');
    await one.edit(FACTS, 'means earth', 'means ground');
    await expect(one.publish()).rejects.toThrow('clashes');
    expect(await folders.read(FACTS)).toContain('at noon');
    await one.post('prevail', { path: FACTS, revision: (await one.get('status')).revision });
    await one.publish();
    expect(await folders.read(FACTS)).toMatch(/town.*means ground.*at dawn/s);
  });

  it('is not published with changes that the publisher has not seen, or with a fault', async () => {
    await one.edit(FACTS, 'in the morning', 'at dawn');
    const { revision } = await one.get('preview');
    await other.edit(FACTS, 'related: [ink]', 'related: [inkk]');
    await expect(one.post('publish', { revision })).rejects.toThrow('overtaken');
    await expect(one.publish()).rejects.toThrow('has-faults');
    expect((await one.get('preview')).problems).toMatchObject([
      { path: FACTS, keys: ['facts', 3, 'related'] },
    ]);
    expect(await folders.read(FACTS)).toBe(original);
  });

  it('checks a text that is not saved, by line', async () => {
    const text = replaced(original, 'mood: happy', 'mod: happy');
    const { problems } = await one.post('check', { files: [{ path: FACTS, text }] });
    const line = original.split('\n').findIndex((each) => each.includes('mood: happy')) + 1;
    expect(problems).toMatchObject([{ path: FACTS, line, cause: expect.stringContaining('mood') }]);
    expect((await one.get('status')).changes).toEqual([]);
  });

  it("keeps a file's line ends, byte order mark and permissions", async () => {
    const asSaved = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const path = join(folders.contentDir, FACTS);
    await writeFile(path, asSaved(original));
    await chmod(path, 0o664);
    await one.edit(FACTS, 'in the morning', 'at dawn');
    await one.publish();
    expect(await folders.read(FACTS)).toBe(asSaved(replaced(original, 'in the morning', 'at dawn')));
    expect((await stat(path)).mode & 0o777).toBe(0o664);
  });

  it.each([
    '../outside.yaml',
    '/tmp/outside.yaml',
    'personas/teacher/../../../outside.yaml',
    'personas/teacher/facts\\..\\outside.yaml',
    'personas/another/persona.yaml',
    'personas/teacher/.hidden.yaml',
    'personas/teacher/facts/Schoolroom.yaml',
    'activities/run.js',
  ])('has no place for %s', async (path) => {
    await expect(one.post('save', { path, base: null, text: 'format: 1' })).rejects.toThrow(/^400/);
  });

  it('writes nothing at all if one file lies beyond a link out of the folder', async () => {
    const outside = join(folders.root, 'outside');
    await mkdir(outside);
    await symlink(outside, join(folders.contentDir, 'personas/teacher/lines/linked'));
    await one.edit(FACTS, 'in the morning', 'at dawn');
    await one.post('save', {
      path: 'personas/teacher/lines/linked/a.yaml',
      base: null,
      text: 'format: 1\nlines: {}\n',
    });
    await expect(one.publish()).rejects.toThrow('leads out of the content folder');
    expect(await readdir(outside)).toEqual([]);
    expect(await folders.read(FACTS)).toBe(original);
    expect(await readdir(join(folders.contentDir, 'personas/teacher/facts'))).toEqual(['schoolroom.yaml']);
  });
});

describe('a fact', () => {
  it('records who approved it and when, until its answer changes', async () => {
    await expect(one.post('approve', { path: FACTS, fact: 'ink', base: 'other words' })).rejects.toThrow(
      'overtaken',
    );
    await one.post('approve', { path: FACTS, fact: 'ink', base: original });
    await one.publish();
    const today = studio.services.settings.dayOf(Date.now());
    expect(await folders.read(FACTS)).toMatch(new RegExp(`approved:\\s.*by: one.*on: ${today}`, 's'));
    expect(studio.content.approved).toEqual(['ink']);

    expect((await other.edit(FACTS, 'What do you enjoy', 'What pleases you')).retired.approvals).toEqual([]);
    const { text, retired } = await other.edit(FACTS, 'in the morning', 'at dawn');
    expect(retired.approvals).toEqual(['ink']);
    expect(text).not.toContain('approved');
  });

  it("loses an actor's recording in the language whose words change, even by way of broken YAML", async () => {
    await folders.edit(FACTS, 'mood: happy', 'mood: happy\n    recording: { ko: ko.wav, en: en.wav }');
    await one.edit(FACTS, 'I like grinding the ink in the morning', '"I like');
    const { text, retired } = await one.edit(FACTS, '"I like', 'I like ink');
    expect(retired.recordings).toEqual(['en.wav']);
    expect(text).toContain('recording: { ko: ko.wav }');
  });

  it('goes out to a spreadsheet and comes back into the draft', async () => {
    const csv = await (await one.send('GET', `${STUDIO_PATH}/sheet?format=csv`)).text();
    const upload = (body) =>
      fetch(`${studio.origin}${STUDIO_PATH}/sheet?name=facts`, {
        method: 'POST',
        headers: { cookie: one.cookie },
        body,
      }).then((response) => response.json());
    const xlsx = await (await one.send('GET', `${STUDIO_PATH}/sheet?format=xlsx`)).arrayBuffer();
    expect(await upload(xlsx)).toMatchObject({ ids: [], problems: [] });
    expect((await upload(replaced(csv, 'happy', 'hapy'))).problems).toMatchObject([
      { path: 'facts', line: 6 },
    ]);
    expect(await upload(replaced(csv, 'in the morning', 'at dawn'))).toMatchObject({
      ids: ['ink'],
      problems: [],
    });
    expect(await one.text(FACTS)).toBe(replaced(original, 'in the morning', 'at dawn'));
  });
});

describe('publishing', () => {
  it('points out an answer that changed in one language only', async () => {
    await one.edit(FACTS, 'in the morning', 'at dawn');
    expect((await one.get('preview')).lopsided).toEqual(['ink']);
    await one.edit(FACTS, '아침에 먹을', '새벽에 먹을');
    expect((await one.get('preview')).lopsided).toEqual([]);
  });

  it('shows what got worse', async () => {
    await one.edit(FACTS, 'mood: happy', 'mood: happy\n    withdrawn: true');
    const { worse } = await one.get('comparison');
    expect(worse).toContainEqual(expect.objectContaining({ question: 'What do you like best?' }));
  });

  it('can be rolled back to the very bytes, with files that came since removed', async () => {
    const added = 'personas/teacher/lines/more.yaml';
    await one.edit(FACTS, 'in the morning', 'at dawn');
    await one.post('save', { path: added, base: null, text: 'format: 1\nlines: {}\n' });
    await one.publish();
    const [latest, earlier] = await one.get('history');
    expect((await one.get(`history/${latest.id}`)).map(({ path }) => path)).toEqual([FACTS, added]);
    await expect(one.post('roll-back', { entry: earlier.id, latest: earlier.id })).rejects.toThrow(
      'overtaken',
    );

    await one.post('roll-back', { entry: earlier.id, latest: latest.id });
    expect((await studio.servedPack()).version).toBe(first);
    expect(await folders.read(FACTS)).toBe(original);
    await expect(readFile(join(folders.contentDir, added))).rejects.toThrow('ENOENT');
  });
});

describe('a rehearsal', () => {
  it("speaks the draft's words, and shows the move, the facts and the brief", async () => {
    await one.edit(FACTS, 'in the morning', 'at dawn');
    const turn = await (await one.rehearse()).act({ type: 'say', words: 'What do you like best?' });
    expect(said(turn)).toContain('at dawn');
    expect(turn.entries.slice(0, 2)).toMatchObject([
      { type: 'heard', move: { kind: 'ask' } },
      { type: 'speech', facts: ['ink'], mood: 'happy', brief: expect.stringContaining('at dawn') },
    ]);
  });

  it.each([
    ...['greeting', 'development', 'engagement', 'closing'].map((phase) => [{ phase }, { phase }]),
    [{ activity: 'writing', step: 'offer' }, { phase: 'engagement' }],
    ...['demonstrate', 'attempt', 'respond'].map((step) => [{ activity: 'writing', step }, { step }]),
  ])('begins at %o', async (from, mark) => {
    const { entries } = await one.rehearse({ from });
    expect(entries.slice(0, 2)).toMatchObject([mark, { type: 'speech' }]);
  });

  it('has an attempt judged, and lets a silence pass', async () => {
    const rehearsal = await one.rehearse({ from: { activity: 'writing', step: 'attempt' } });
    const linesOf = ({ entries }) => entries.flatMap(({ lines = [] }) => lines).join();
    expect(linesOf(await rehearsal.act({ type: 'keep-silent' }))).toContain('writing/hint/');
    expect(linesOf(await rehearsal.act({ type: 'attempt', quality: 'poor' }))).toContain('writing/correct/');
  });

  it("shows the gate's decisions on a model's words, and pays for nothing on the way there", async () => {
    await one.edit('personas/teacher/persona.yaml', 'guardrails:', 'guardrails:\n    - Never whistle.');
    claude.reply = () => 'It smells sweet. I have 47 inkstones.';
    await one.rehearse({ tier: 'claude', from: { phase: 'closing' } });
    const closing = claude.requests.splice(0).length;
    expect(closing).toBeLessThanOrEqual(2);

    const turn = await (await one.rehearse({ tier: 'claude' })).act({
      type: 'say',
      words: 'What do you like best?',
    });
    expect(turn.entries[1].decisions).toEqual(
      expect.arrayContaining([
        { type: 'line', line: expect.objectContaining({ text: 'It smells sweet.', tier: 'claude' }) },
        expect.objectContaining({ type: 'stopped', rule: 'number', cause: '47' }),
      ]),
    );
    expect(JSON.stringify(claude.requests.at(-1).system)).toContain('Never whistle.');
    await expect(one.rehearse({ tier: 'venue' })).rejects.toThrow('no-tier');
  });
});
