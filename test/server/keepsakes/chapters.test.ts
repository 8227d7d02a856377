import sharp from 'sharp';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { LIMITS } from '../../../src/protocol/keepsake-page.ts';
import { startTestServer, type TestServer } from '../start-test-server.ts';
import { awaitChapter, type Call, foundOnDisk, payCall, phoneFor, STORIES } from './pay-call.ts';

let server: TestServer;
let call: Call;
let chapterId: number;
beforeAll(async () => {
  server = await startTestServer();
});
beforeEach(async () => {
  call = await payCall(server, ['My name is Marisol', ...STORIES]);
  chapterId = (await awaitChapter(call)).id;
});
afterAll(() => server.close());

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
