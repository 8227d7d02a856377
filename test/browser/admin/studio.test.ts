import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  FACTS,
  type Folders,
  makeFolders,
  replaced,
  type Studio,
  startStudio,
} from '../../server/studio/start-studio.ts';
import type { App } from '../harness/app.ts';
import { openPage } from '../harness/open-page.ts';
import { accessibilityFaults, openAdmin } from './open-admin.ts';

const QUESTION = 'Did you ever keep a parrot?';
const ANSWER = 'A merchant once lent me a parrot.';

let folders: Folders;
let studio: Studio;
let admin: Awaited<ReturnType<typeof openAdmin>>;
let app: App | undefined;

beforeAll(async () => {
  folders = await makeFolders();
  studio = await startStudio(folders, { appDir: process.env.MUNAN_APP_DIR });
  admin = await openAdmin(studio, { role: 'curator', at: '/studio' });
});
afterAll(async () => {
  await Promise.all([admin.close(), app?.close()]).finally(() => studio.close().then(folders.remove));
});

const button = (name: string) => admin.page.getByRole('button', { name, exact: true });
const field = (name: string) => admin.page.getByRole('textbox', { name, exact: true });
const shown = (text: string | RegExp) => admin.page.getByText(text).first().waitFor();
const expectAccessible = async () => expect(await accessibilityFaults(admin.page)).toEqual([]);

/** Her answer to the question, in the visit under way. */
async function ask(): Promise<string> {
  await app.until(({ attitude }) => attitude === 'listening');
  const before = app.said().length;
  await app.page.getByTestId('say').fill(QUESTION);
  await app.page.keyboard.press('Enter');
  await app.until(() => app.said().length > before);
  await app.until(({ attitude }) => attitude === 'listening');
  return app.said().slice(before).join(' ');
}

async function nextVisit(): Promise<void> {
  await app.input.click('tool:finish');
  await app.run(2, 4);
  await app.input.click('finish');
  await app.until(({ ended }) => ended);
  while (!(await app.has('begin'))) {
    for (const name of ['mood:skip', 'keepsake:done']) if (await app.has(name)) await app.input.click(name);
    await app.run(1, 4);
  }
  await app.input.click('begin');
  await app.arrive();
  await app.until(({ ended }) => !ended);
}

test('an unanswered question becomes a fact that the next visit knows, until it is rolled back', async () => {
  const { page } = admin;
  const [original, first] = [await folders.read(FACTS), studio.content.current.version];
  const options = { device: 'desktop', language: 'en', keep: true, consent: false, activities: [] } as const;
  app = await openPage(studio.link, options, async () => {});
  await app.enter();
  await app.arrive();
  expect(await ask()).not.toContain(ANSWER);
  const queued = studio.services.store.prepare('SELECT count(*) FROM review_items').pluck();
  while (queued.get() === 0) await app.run(0.25, 4);

  await page.getByRole('link', { name: 'Review' }).tap();
  await page.getByRole('heading', { name: QUESTION }).waitFor();
  await expectAccessible();
  await button('New fact').tap();
  await page.getByLabel('Short name').fill('Parrot');
  await page.keyboard.press('Enter');
  await field('To an adult, English').fill(ANSWER);
  await field('To an adult, Korean').fill('장사꾼이 앵무새를 빌려준 적이 있어요.');
  await field('Ways of asking, Korean').fill('앵무새 키워 보셨어요?');
  await field('Key terms, Korean').fill('앵무새');
  await field('Key terms, English').and(page.locator('[aria-invalid="true"]')).waitFor();
  await field('Key terms, English').fill('parrot');
  await page.getByLabel('Standing').selectOption('imagined');

  await button('Rehearse').tap();
  await field('Say something to her').fill('Have you had a parrot?');
  await page.keyboard.press('Enter');
  await page.getByRole('log').getByText(ANSWER).first().waitFor();
  await page.getByText('Why she said this').first().tap();
  await shown('7. Guardrails');
  await button('Approve').tap();
  await shown('Approved by curator');
  await expectAccessible();
  expect(await folders.read(FACTS)).toBe(original);

  await button('Publish').tap();
  await shown('Nothing got worse.');
  expect(await page.locator('ins').allTextContents()).toContainEqual(expect.stringContaining(ANSWER));
  await expectAccessible();
  await button('Publish now').tap();
  await shown('The next visitor gets version');
  await page.keyboard.press('Escape');
  expect((await folders.read(FACTS)).startsWith(original)).toBe(true);
  expect(studio.services.store.prepare('SELECT outcome, fact FROM review_items').all()).toEqual([
    { outcome: 'written', fact: 'parrot' },
  ]);

  expect(await ask()).not.toContain(ANSWER);
  await nextVisit();
  expect(await ask()).toContain(ANSWER);

  await button('History').tap();
  await page.getByRole('button', { name: 'As first found' }).tap();
  await button('Go back to this').tap();
  await page.locator('del').first().waitFor();
  await expectAccessible();
  await button('Roll back now').tap();
  await shown(`The next visitor gets version ${first}`);
  await page.keyboard.press('Escape');
  expect(await folders.read(FACTS)).toBe(original);
  await nextVisit();
  expect(await ask()).not.toContain(ANSWER);

  const versions = studio.services.store.prepare('SELECT pack_version FROM visits ORDER BY rowid').pluck();
  while (versions.all().length < 3) await app.run(0.25, 4);
  expect(versions.all().map((version) => version === first)).toEqual([true, false, true]);
});

test("the YAML view marks a fault as it is typed, and a save shows another's change to the same line", async () => {
  const { page } = admin;
  const original = await folders.read(FACTS);
  await page.goto(`${studio.origin}/admin/#/studio/facts/ink`);
  await button('YAML').click();
  await page.locator('.cm-line', { hasText: 'mood: happy' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type('x');
  await page.locator('.cm-lintRange-error', { hasText: 'mood: happyx' }).waitFor();
  await expectAccessible();
  for (const _ of 'happyx') await page.keyboard.press('Backspace');
  await page.keyboard.type('sad');
  await page.locator('.cm-lintRange-error').first().waitFor({ state: 'detached' });

  const other = await studio.curator('other');
  await other.edit(FACTS, 'mood: happy', 'mood: grave');
  await other.edit(FACTS, 'village', 'town');
  await page.keyboard.press('Control+s');
  await shown('Saved meanwhile (other)');
  await button('Use mine where they clash').click();
  await shown('Draft: 1 file changed');
  expect(await other.text(FACTS)).toBe(
    replaced(replaced(original, 'village', 'town'), 'mood: happy', 'mood: sad'),
  );
});
