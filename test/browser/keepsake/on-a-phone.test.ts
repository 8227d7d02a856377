import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { keepsakeLink } from '../../../src/protocol/keepsake-page.ts';
import { spellCode } from '../../../src/protocol/keepsake-ticket.ts';
import { foundOnDisk } from '../../server/found-on-disk.ts';
import { beginCall, type Call, payCall, STORIES } from '../../server/keepsakes/pay-call.ts';
import { startTestServer, type TestServer } from '../../server/start-test-server.ts';
import { accessibilityFaults, openAdmin } from '../admin/open-admin.ts';
import { openPhone } from './open-phone.ts';

const MARKUP = '</p></style><b id="marked">bold</b> &amp;';

let server: TestServer;
let phone: Awaited<ReturnType<typeof openPhone>>;
let call: Call;
let page: Page;

const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

/** What is on the paper, were the page printed now. */
async function printed(from: Page) {
  await from.emulateMedia({ media: 'print' });
  const text = await from.locator('body').innerText();
  await from.emulateMedia({ media: 'screen' });
  return text;
}

async function saveFile() {
  const folder = await mkdtemp(join(tmpdir(), 'munan-saved-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save as a file')]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return { url: pathToFileURL(path).href, html: await readFile(path, 'utf8') };
}

beforeAll(async () => {
  server = await startTestServer({ appDir: process.env.MUNAN_APP_DIR });
  call = await beginCall(server, {
    brushwork: {
      character: '孝',
      strokes: [
        [
          [200, 500, 9, 0],
          [800, 500, 30, 60],
        ],
      ],
    },
  });
  await call.say('My name is Marisol', STORIES[0]);
  await call.beginLetter();
  await call.say(`Dear ${MARKUP}`);
  call.send({ kind: 'mood', moment: 'arriving', score: 2 });
  await call.leave();
  // She takes no such name, but the page must not lean on that.
  const { keepsake } = call.records.at(-1).body;
  call.send({ ...keepsake, leaf: { ...keepsake.leaf, own: { ...keepsake.leaf.own, name: MARKUP } } });
  await call.deliver();
  phone = await openPhone(server.origin);
});
afterAll(async () => {
  await server.close();
  await phone.close();
});

test('the code opens the keepsake, on which markup stays text, in either language', async () => {
  page = await phone.open(`${server.origin}/keepsake/`);
  await page.getByRole('textbox').fill('00000-00000');
  await press('Open');
  await page.getByRole('alert').getByText('Nothing was found').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('textbox').fill(spellCode(call.ticket.code).toLowerCase());
  await press('Open');

  await page.getByText(`For ${MARKUP}`).waitFor();
  expect(page.url()).toBe(keepsakeLink(server.origin, call.ticket.secret));
  expect(await page.locator('.letter').innerText()).toContain(`Dear ${MARKUP}`);
  expect(await page.locator('#marked').count()).toBe(0);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  await press('한국어');
  await page.getByRole('heading', { name: '내가 쓴 편지' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('ko');
  await press('English');
});

test('a second memory brings notice of a draft, which is in no print or file', async () => {
  await page.getByText('Add a memory').click();
  await page.getByLabel('What do you remember?').fill(STORIES[1]);
  await press('Keep this memory');
  await press('A chapter of your memoir is ready to read');
  await page.keyboard.press('Enter');
  await press('Edit');
  await page.getByRole('textbox', { name: 'Title' }).fill(`Kingfisher ${MARKUP}`);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press('Save changes');
  await page.getByRole('heading', { name: `Kingfisher ${MARKUP}` }).waitFor();

  expect(await printed(page)).toContain(`Dear ${MARKUP}`);
  expect(await printed(page)).not.toMatch(/Kingfisher|Nakdong/);
  expect((await saveFile()).html).not.toContain('Kingfisher');
});

test('published with a photo, it is printed, and shared by a link that shows nothing else', async () => {
  const buffer = await sharp({ create: { width: 40, height: 30, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  await page.getByLabel('Add a photo').setInputFiles({ name: 'eaves.jpg', mimeType: 'image/jpeg', buffer });
  await page.getByRole('button', { name: 'Remove photo' }).waitFor();
  await press('Publish');
  await press('Share by a link');
  const link = await page.getByLabel('This link shows the chapter').inputValue();
  expect(await printed(page)).toContain(`Kingfisher ${MARKUP}`);
  expect(await accessibilityFaults(page)).toEqual([]);

  const friend = await phone.open(link);
  await friend.getByRole('heading', { name: `Kingfisher ${MARKUP}` }).waitFor();
  expect(await friend.locator('body').innerText()).not.toContain('Dear');
  expect(await friend.locator('#marked').count()).toBe(0);
  expect(await accessibilityFaults(friend)).toEqual([]);
  await friend.close();
});

test('the saved file has its type and photo with no network, and holds no script, secret or code', async () => {
  const { url, html } = await saveFile();
  const secrets = ['<script', call.ticket.secret, spellCode(call.ticket.code), '#chapter-'];
  expect(secrets.filter((each) => html.includes(each))).toEqual([]);
  const before = phone.requests.length;
  const saved = await phone.open(url);
  const loadedFonts = `document.fonts.ready.then((fonts) => [...fonts].filter(({ status }) => status === 'loaded').length)`;
  expect(await saved.evaluate(loadedFonts)).toBeGreaterThan(1);
  expect(await saved.locator('img').evaluate(({ naturalWidth }) => naturalWidth)).toBe(40);
  expect(await printed(saved)).toBe(await printed(page));
  expect(await saved.locator('#marked').count()).toBe(0);
  expect(phone.requests.slice(before).filter((request) => request.url.startsWith('http'))).toEqual([]);
  await saved.close();
});

test('no request, referrer or printed margin holds the secret, and no search engine is to list the page', async () => {
  expect(
    phone.requests.filter(({ url, referer }) => referer || url.split('#')[0].includes(call.ticket.secret)),
  ).toEqual([]);
  await page.evaluate(`addEventListener('beforeprint', () => { window.printedAs = location.href; })`);
  await page.pdf({ pageRanges: '2' });
  expect(await page.evaluate('[printedAs, location.hash]')).toEqual([
    `${server.origin}/keepsake/`,
    `#${call.ticket.secret}`,
  ]);
  const { headers } = await fetch(`${server.origin}/keepsake/`);
  expect([headers.get('x-robots-tag'), headers.get('referrer-policy')]).toEqual([
    expect.stringContaining('noindex'),
    'no-referrer',
  ]);
  expect((await call.phone('GET', '')).headers.get('cache-control')).toBe('no-store');
});

test('staff see the mood charted, print a slip, and delete by a code', async () => {
  server.services.settings.change({ keepsakeOrigin: 'https://keepsakes.example' });
  const other = await payCall(server, [], { language: 'ko' });
  const { page: desk, close } = await openAdmin(server, { role: 'staff', at: '/keepsakes' });
  onTestFinished(close);
  await desk.getByRole('cell', { name: 'On arriving: 2.0' }).waitFor({ state: 'attached' });
  expect(await accessibilityFaults(desk)).toEqual([]);

  await desk.getByRole('link', { name: /^Slip/ }).first().click();
  await desk.getByAltText('기념품 QR 코드').waitFor();
  expect(await accessibilityFaults(desk)).toEqual([]);
  const slip = await printed(desk);
  expect(slip).toContain(spellCode(other.ticket.code));
  expect(slip).toContain('https://keepsakes.example/keepsake/');
  expect(slip).not.toMatch(/Keepsake|Print/);
  await desk.keyboard.press('Escape');

  await desk.getByLabel('The visitor’s code').fill(other.ticket.code);
  await desk.keyboard.press('Enter');
  await desk.getByRole('button', { name: `Delete ${other.ticket.code}` }).click();
  await desk.getByText('Deleted, with 1 visit.').waitFor();
  expect((await other.phone('GET', '')).status).toBe(401);
});

test('the visitor deletes it, after being asked', async () => {
  await press('Delete my keepsake');
  await press('Keep it');
  expect((await call.phone('GET', '')).status).toBe(200);
  await press('Delete my keepsake');
  await press('Delete');
  await page.getByRole('heading', { name: 'Your keepsake is deleted' }).waitFor();
  expect(await foundOnDisk(server.venue.dataDir, ['Marisol', 'Kingfisher', 'Nakdong', 'marked'])).toEqual([]);
  await page.reload();
  await page.getByRole('heading', { name: 'There is no keepsake here' }).waitFor();
});
