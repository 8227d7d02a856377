import { afterAll, describe, expect, it } from 'vitest';
import { DAY_MS } from '../../../src/protocol/days.ts';
import { expire } from '../../../src/server/store/expire.ts';
import { foundOnDisk } from '../found-on-disk.ts';
import { startTestServer } from '../start-test-server.ts';
import { deliver, ended, line, toldVisit } from './told-visit.ts';

const server = await startTestServer();
afterAll(() => server.close());
const { store, visits, settings } = server.services;
const headset = server.pairHeadset('7');
const staff = await server.signIn('staff');

const heldOf = ([{ visit }]: { visit: string }[]) =>
  store.prepare('SELECT seq FROM records WHERE visit_id = ? ORDER BY seq').pluck().all(visit);
const refusalsOf = async (...sending: Parameters<typeof deliver>) =>
  (await (await deliver(...sending)).json()).refused;

const isOnDisk = async (words: string) => (await foundOnDisk(server.venue.dataDir, [words])).length > 0;

describe('taking records', () => {
  it('holds each once, however often and in whatever batches it is sent', async () => {
    const records = toldVisit([line('a'), line('b'), ended()]);
    const heard: number[] = [];
    const stop = visits.onRecord(({ record }) => heard.push(record.seq));
    for (const batch of [records.slice(0, 2), records, records.slice(1)])
      expect(await refusalsOf(headset, batch)).toEqual([]);
    stop();
    expect(heldOf(records)).toEqual([0, 1, 2, 3]);
    expect(heard).toEqual([0, 1, 2, 3]);
  });

  it('refuses a bad record and stores those around it', async () => {
    const records = toldVisit([line('a'), { type: 'phase', phase: 'dancing' }, line('b')]);
    expect(await refusalsOf(headset, records)).toEqual([
      { index: 2, cause: expect.stringContaining('body.phase') },
    ]);
    expect(heldOf(records)).toEqual([0, 1, 3]);
  });

  it('keeps no words of a visitor who did not allow it, whatever a headset sends', async () => {
    const text = '우리 할머니는 춘천에 사세요';
    const smuggled = { type: 'event', event: { type: 'move', atMs: 1, move: { kind: text } } };
    const records = toldVisit([
      { type: 'words', text },
      { type: 'unanswered', text, language: 'ko' },
      smuggled,
    ]);
    expect(await refusalsOf(headset, records)).toHaveLength(3);
    expect(await isOnDisk(text)).toBe(false);
  });

  it("does not let one headset add to another's visit", async () => {
    const records = toldVisit([line('a')]);
    await deliver(headset, records.slice(0, 1));
    expect(await refusalsOf(server.pairHeadset(), records)).toHaveLength(2);
    expect(heldOf(records)).toEqual([0]);
  });

  it("puts a wrong headset clock right, and files the visit under the venue's day", async () => {
    settings.change({ timeZone: 'Pacific/Kiritimati' });
    const wrongNowMs = 5 * DAY_MS;
    const records = toldVisit([], { atMs: wrongNowMs - (10 * DAY_MS) / 24 });
    await deliver(headset, records, wrongNowMs);
    const { beganAtMs, day } = visits.find(records[0].visit);
    expect((Date.now() - beganAtMs) / 3_600_000).toBeCloseTo(10, 1);
    expect(day).toBe(new Date(beganAtMs + 14 * 3_600_000).toISOString().slice(0, 10));
  });

  it('gives no receipt while the disk is full, and takes the same batch once there is room', async () => {
    const records = toldVisit(Array.from({ length: 200 }, () => line('가'.repeat(1000))));
    store.pragma(`max_page_count = ${store.pragma('page_count', { simple: true })}`);
    const refusal = await deliver(headset, records);
    store.pragma('max_page_count = 1000000');
    expect([refusal.status, (await refusal.json()).code]).toEqual([507, 'disk-full']);
    expect(heldOf(records)).toEqual([]);
    await deliver(headset, records);
    expect(heldOf(records)).toHaveLength(201);
  });
});

describe('forgetting', () => {
  it('erases a visit from the disk, and does not take it back from a headset that sends it again', async () => {
    const text = '제 이름은 지워질 사람입니다';
    const records = toldVisit([{ type: 'words', text }], { mayKeep: true });
    await deliver(headset, records);
    expect(await isOnDisk(text)).toBe(true);
    visits.erase([records[0].visit]);
    expect(await refusalsOf(headset, records)).toHaveLength(2);
    expect(await isOnDisk(text)).toBe(false);
  });

  it('drops her lines after a week without consent, and everything after ninety days', async () => {
    const unkept = toldVisit([line('이레 뒤에 사라질 대사')]);
    const kept = toldVisit([{ type: 'words', text: '아흔 날 남을 말' }], { mayKeep: true });
    await deliver(headset, [...unkept, ...kept]);
    const remainsAfter = async (days: number) => {
      await expire(store, settings.now, Date.now() + days * DAY_MS);
      return [
        await isOnDisk('이레 뒤에 사라질'),
        await isOnDisk('아흔 날 남을'),
        !!visits.find(unkept[0].visit),
      ];
    };
    expect(await remainsAfter(0)).toEqual([true, true, true]);
    expect(await remainsAfter(7)).toEqual([false, true, true]);
    await deliver(headset, unkept);
    expect(heldOf(unkept)).toEqual([]);
    expect(await remainsAfter(90)).toEqual([false, false, false]);
  });
});

it('shows staff a day of visits, and her lines in one with tier, facts and version, and audits the reading', async () => {
  const reader = await server.signIn('staff', staff.account.name);
  const records = toldVisit([
    { type: 'step', activity: 'tea', step: 'demonstrate' },
    line('차를 들게.', 'claude'),
    ended('left'),
  ]);
  await deliver(headset, records);
  const { id, day } = visits.find(records[0].visit);
  const listed = await (await reader.send('GET', `/api/staff/visits?day=${day}`)).json();
  expect(listed).toContainEqual(
    expect.objectContaining({ id, headset: '7', ending: 'left', packVersion: 'abc123' }),
  );
  const reading = await reader.send('GET', `/api/staff/visits/${id}`);
  expect(reading.headers.get('cache-control')).toBe('no-store');
  expect((await reading.json()).moments).toMatchObject([
    { type: 'activity' },
    { type: 'line', text: '차를 들게.', tier: 'claude', facts: ['son'], seq: 2 },
  ]);
  expect(server.services.audit.page()[0]).toMatchObject({ who: 'staff', action: 'visit-read' });
});
