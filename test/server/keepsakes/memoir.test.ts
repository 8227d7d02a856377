import sharp from 'sharp';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import type { MoodWeek } from '../../../src/protocol/keepsake-desk.ts';
import { LIMITS } from '../../../src/protocol/keepsake-page.ts';
import { foundOnDisk } from '../found-on-disk.ts';
import { startTestServer, type TestServer } from '../start-test-server.ts';
import {
  awaitChapter,
  beginCall,
  type Call,
  type CallOptions,
  payCall,
  phoneFor,
  STORIES,
} from './pay-call.ts';

let server: TestServer;
beforeEach(async () => {
  server = await startTestServer();
  server.services.settings.change({ timeZone: 'Asia/Seoul' });
});
afterEach(() => server.close());

describe('moods', () => {
  /** Sunday afternoon in London, and already Monday in Seoul. */
  const MONDAY_IN_SEOUL = Date.parse('2024-03-03T16:00:00Z');

  async function giveMoods(
    moods: [moment: 'arriving' | 'leaving', score: number][],
    options: CallOptions = {},
  ) {
    const call = await beginCall(server, options);
    for (const [moment, score] of moods) call.send({ kind: 'mood', moment, score });
    return { call, refusals: await call.deliver() };
  }

  async function weekOf(query = ''): Promise<MoodWeek> {
    return (await (await server.signIn('staff')).send('GET', `/api/staff/keepsakes/moods${query}`)).json();
  }

  test('a mood is stored once however often it is sent, and charted on the venue’s day', async () => {
    const options = { beganAtMs: MONDAY_IN_SEOUL };
    const { call } = await giveMoods(
      [
        ['arriving', 2],
        ['leaving', 5],
      ],
      options,
    );
    await call.deliver();
    await giveMoods(
      [
        ['arriving', 3],
        ['leaving', 3],
      ],
      options,
    );
    await giveMoods([['arriving', 4]], options);

    const week = await weekOf('?day=2024-03-10');
    const tally = { arriving: { count: 3, mean: 3 }, leaving: { count: 2, mean: 4 } };
    expect(week.days[0]).toEqual({ day: '2024-03-04', ...tally });
    expect(week.days[6]).toMatchObject({ day: '2024-03-10', arriving: { count: 0, mean: null } });
    expect(week).toMatchObject({
      whole: tally,
      shifts: { better: 1, same: 1, worse: 0 },
      after: '2024-03-11',
    });
    expect((await weekOf(`?day=${week.before}`)).whole.arriving.count).toBe(0);
  });

  test('a repeat by the same visitor on the same day replaces it', async () => {
    const { call } = await giveMoods([['arriving', 1]]);
    const known = await (
      await server.pairHeadset().send('POST', '/api/headset/keepsakes/returning', call.ticket)
    ).json();
    await giveMoods([['arriving', 4]], { known, beganAtMs: call.records[0].atMs });
    const week = await weekOf(`?day=${server.services.settings.dayOf(call.records[0].atMs)}`);
    expect(week.whole.arriving).toEqual({ count: 1, mean: 4 });
  });

  test('no mood is taken from a child, without consent, or off the scale', async () => {
    expect((await giveMoods([['arriving', 3]], { audience: 'child' })).refusals).toHaveLength(1);
    expect((await giveMoods([['arriving', 3]], { keeps: false })).refusals).toHaveLength(1);
    expect((await giveMoods([['arriving', 6]])).refusals).toHaveLength(1);
    expect(await weekOf()).toMatchObject({ whole: { arriving: { count: 0 } }, after: null });
  });
});

describe('chapters', () => {
  let call: Call;
  let chapterId: number;
  beforeEach(async () => {
    call = await payCall(server, ['My name is Marisol', ...STORIES]);
    chapterId = (await awaitChapter(call)).id;
  });

  /** Resolves with the chapter as it then is, or with the code of the refusal. */
  async function ask(method: string, path: string, body?: unknown) {
    const reply = await (await call.phone(method, `/chapters/${chapterId}${path}`, body)).json();
    return reply.memoir ? reply.memoir.chapters[0] : reply.code;
  }

  test('with no model the draft is the visitor’s own words, and is not labelled as a model’s', async () => {
    expect((await call.page()).memoir).toMatchObject({
      hasModel: false,
      chapters: [{ text: STORIES.join('\n\n'), isByModel: false }],
    });
  });

  test('only a chapter that was read and published can be shared, and taking it back ends its link', async () => {
    expect(await ask('PUT', '/published')).toBe('unread');
    expect(await ask('PUT', '/link')).toBe('unread');
    await ask('PUT', '/read');
    expect(await ask('PUT', '/link')).toBe('draft');
    await ask('PUT', '', { title: ' Eaves ', text: 'As I would put it.' });
    expect(await ask('PUT', '/published')).toMatchObject({ stage: 'published', shareToken: null });
    expect(await ask('PUT', '', { title: 'Another', text: 'Another' })).toBe('published');

    const friend = phoneFor(server, (await ask('PUT', '/link')).shareToken);
    expect(await (await friend('GET', '/shared')).json()).toEqual({
      language: 'en',
      title: 'Eaves',
      text: 'As I would put it.',
      isByModel: false,
      isEdited: true,
      photo: null,
    });
    expect((await friend('GET', '')).status).toBe(401);
    expect((await friend('DELETE', '')).status).toBe(401);

    await ask('DELETE', '/published');
    expect((await friend('GET', '/shared')).status).toBe(401);
    await ask('PUT', '/published');
    expect((await friend('GET', '/shared')).status).toBe(401);
  });

  test('one visitor’s secret does not reach another’s chapter', async () => {
    const other = await payCall(server, []);
    expect((await other.phone('DELETE', `/chapters/${chapterId}`)).status).toBe(404);
    expect((await call.page()).memoir.chapters).toHaveLength(1);
  });

  test('what is edited away or deleted is gone from the disk, and a bad edit changes nothing', async () => {
    await ask('PUT', '/read');
    await ask('PUT', '', { title: 'Birds', text: 'A kingfisher' });
    await ask('PUT', '', { title: 'Birds', text: 'A hoopoe' });
    expect(await ask('PUT', '', { title: ' ', text: 'A wren' })).toBe('bad-input');
    expect(await ask('PUT', '', { title: 'Birds', text: 'a'.repeat(LIMITS.chapterChars + 1) })).toBe(
      'bad-input',
    );
    expect(await foundOnDisk(server.venue.dataDir, ['kingfisher', 'hoopoe'])).toEqual(['hoopoe']);
    await ask('DELETE', '');
    expect(await foundOnDisk(server.venue.dataDir, ['hoopoe'])).toEqual([]);
    expect((await call.page()).memoir).toMatchObject({ chapters: [], stories: [] });
  });

  test('a photo is turned upright, made small, and loses its place and camera', async () => {
    const taken = await sharp({ create: { width: 2000, height: 1000, channels: 3, background: 'teal' } })
      .withMetadata({ orientation: 6 })
      .withExifMerge({
        IFD0: { Model: 'Pocketcam' },
        IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '37/1 34/1 0/1' },
      })
      .jpeg()
      .toBuffer();
    expect(taken.includes('Pocketcam')).toBe(true);
    await ask('PUT', '/read');
    const { photo } = await ask('PUT', '/photo', taken);
    const kept = await sharp(Buffer.from(photo.split(',')[1], 'base64')).metadata();
    expect([kept.width, kept.height, kept.exif, kept.xmp]).toEqual([700, 1400, undefined, undefined]);
    expect(await foundOnDisk(server.venue.dataDir, ['Pocketcam'])).toEqual([]);

    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    for (const bad of [svg, Buffer.alloc(0), taken.subarray(0, 900)])
      expect(await ask('PUT', '/photo', bad)).toBe('not-a-photo');
    expect(await ask('PUT', '/photo', Buffer.alloc(LIMITS.photoBytes + 1))).toBe('too-large');
    expect((await awaitChapter(call)).photo).toBe(photo);
    expect(await ask('DELETE', '/photo')).toMatchObject({ photo: null });
  });

  test('stories from the page stop at the limit', async () => {
    const add = (text: string) => call.phone('POST', '/stories', { text, language: 'en', maySend: false });
    for (let count = 0; count < LIMITS.stories; count++)
      expect((await add(`Memory ${count}`)).status).toBe(200);
    expect(await (await add('One more')).json()).toMatchObject({ code: 'too-many-stories' });
  });

  test('a child has no memoir, even with a guardian’s consent', async () => {
    const child = await payCall(server, STORIES, { audience: 'child' });
    expect((await child.page()).memoir).toBeNull();
    expect(child.records.filter(({ body }) => body.keepsake?.kind === 'story')).toEqual([]);
  });
});
