import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { FLAGS_PATH, REVIEW_PATH } from '../../../src/protocol/review.ts';
import { deliver, toldVisit } from '../records/told-visit.ts';
import { FACTS, makeFolders, startStudio } from '../studio/start-studio.ts';

vi.setConfig({ testTimeout: 180_000 });

const folders = await makeFolders();
const studio = await startStudio(folders);
const [curator, staff, headset] = [
  await studio.curator(),
  await studio.signIn('staff'),
  studio.pairHeadset(),
];
const { store, visits } = studio.services;
afterEach(() => visits.erase(store.prepare('SELECT id FROM visits').pluck().all()));
afterAll(async () => {
  await studio.close();
  await folders.remove();
});

const queue = (kind = 'unanswered', settled = false) =>
  curator.get(`${REVIEW_PATH}?kind=${kind}&settled=${settled}`);
const asked = (text: string, language = 'en') => ({ type: 'unanswered', text, language });
const wordings = ({ groups }) =>
  groups.map((group) => group.wordings.map(({ text, count }) => `${count} ${text}`));

async function visit(...bodies) {
  const records = toldVisit(bodies, { mayKeep: true });
  expect(await (await deliver(headset, records)).json()).toEqual({ refused: [] });
  return records;
}

it('groups like questions, ranks them by count, and counts a record that is sent twice once', async () => {
  await visit(asked('Can you swim?'), asked('Did you keep a parrot?'));
  await deliver(headset, await visit(asked('did you keep a PARROT'), asked('Do you keep parrots?')));
  const sorted = await queue();
  expect(wordings(sorted)).toEqual([
    ['2 did you keep a PARROT', '1 Do you keep parrots?'],
    ['1 Can you swim?'],
  ]);
  expect(sorted.waiting).toEqual({ unanswered: 4, stopped: 0, flagged: 0 });
});

it('links a question to a fact in the draft, as the curator words it, and she then answers it', async () => {
  await visit(asked('Mina asks: which scent # pleases you?'));
  const [{ items, nearFacts, answeredBy }] = (await queue()).groups;
  expect([nearFacts[0], answeredBy]).toEqual(['ink', null]);
  await curator.post(`${REVIEW_PATH}/link`, {
    items,
    fact: 'ink',
    question: 'Which scent, # pleases you?',
    language: 'en',
  });
  expect(await curator.text(FACTS)).toContain('What do you enjoy, "Which scent, # pleases you?"]');
  expect((await queue()).groups).toEqual([]);
  expect((await queue('unanswered', true)).groups).toMatchObject([
    { settled: { outcome: 'linked', fact: 'ink' } },
  ]);
  const { entries } = await (await curator.rehearse()).act({
    type: 'say',
    words: 'Which scent pleases you?',
  });
  expect(entries[1].facts).toEqual(['ink']);
});

it('dismisses a group, and puts it back', async () => {
  await visit(asked('Can you swim?'));
  const [{ items }] = (await queue()).groups;
  await curator.post(`${REVIEW_PATH}/settle`, { items, outcome: 'dismissed' });
  expect((await queue()).waiting.unanswered).toBe(0);
  await curator.post(`${REVIEW_PATH}/settle`, { items, outcome: null });
  expect(wordings(await queue())).toEqual([['1 Can you swim?']]);
});

it("groups the gate's stops by rule too, with the lines that led to them", async () => {
  const stopped = { type: 'stopped', sentence: 'I have 47 phones.', language: 'en', tier: 'claude' };
  await visit(
    { ...stopped, rule: 'number', cause: '47', about: ['ink'] },
    { ...stopped, rule: 'number', cause: '47', about: ['welcome'] },
    { ...stopped, rule: 'anachronism', cause: 'phone', about: ['ink'] },
  );
  expect((await queue('stopped')).groups).toMatchObject([
    { rule: 'number', causes: ['47'], about: ['welcome', 'ink'] },
    { rule: 'anachronism', about: ['ink'] },
  ]);
});

it("takes staff's flag on one of her lines, and on nothing else", async () => {
  const line = { type: 'line', text: 'The sky is green.', tier: 'claude', facts: ['ink'], answers: true };
  const [{ visit: id }] = await visit(line, { type: 'words', text: 'Is it?' });
  const flag = async (seq: number, note: string) =>
    (await staff.send('POST', FLAGS_PATH, { visit: id, seq, note })).status;
  expect([await flag(1, 'Odd'), await flag(1, 'Wrong'), await flag(2, ''), await flag(9, '')]).toEqual([
    200, 200, 404, 404,
  ]);
  expect((await queue('flagged')).groups).toMatchObject([
    { wordings: [{ text: line.text, count: 1 }], about: ['ink'], notes: [{ who: 'staff', note: 'Wrong' }] },
  ]);
});

it('leaves no trace of a question, on disk or in the audit, once its visit is erased', async () => {
  const [{ visit: id }] = await visit(asked('Do you know Zebulon?'));
  await curator.post(`${REVIEW_PATH}/settle`, {
    items: (await queue()).groups[0].items,
    outcome: 'dismissed',
  });
  visits.erase([id]);
  expect(store.prepare('SELECT count(*) FROM review_items').pluck().get()).toBe(0);
  for (const name of (await readdir(folders.dataDir)).filter((each) => each.startsWith('munan.sqlite')))
    expect(await readFile(join(folders.dataDir, name), 'latin1')).not.toContain('Zebulon');
});
