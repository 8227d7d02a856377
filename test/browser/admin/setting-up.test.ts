import { afterAll, expect, it } from 'vitest';
import { storeVisits } from '../../bench/gallery/many-visits.ts';
import { deliver, ended, line, toldVisit } from '../../server/records/told-visit.ts';
import { PASSWORD, startTestServer } from '../../server/start-test-server.ts';
import { accessibilityFaults, openAdmin } from './open-admin.ts';

const MARKUP = '<img src=x onerror="console.error(1)">';
const server = await startTestServer({ appDir: process.env.MUNAN_APP_DIR });
afterAll(() => server.close());

it('takes an administrator from the first run through set-up, a complaint and the reports', async () => {
  const { page, close } = await openAdmin(server);
  const click = (role: 'button' | 'link', name: string) =>
    page.getByRole(role, { name, exact: true }).last().click();
  const inspect = async (name: string) => {
    expect([name, await accessibilityFaults(page)]).toEqual([name, []]);
    if (process.env.MUNAN_SHOTS)
      await page.screenshot({ path: `${process.env.MUNAN_SHOTS}/${name}.png`, fullPage: true });
  };

  await page.getByLabel('Name').fill('desk');
  await page.getByLabel('Password').fill(PASSWORD);
  await inspect('first-run');
  await page.keyboard.press('Enter');
  await click('link', 'Set-up');
  await click('button', 'Pair a headset');
  await page.getByRole('textbox').fill(MARKUP);
  await click('button', 'Get a code');
  const code = await page.locator('.setup-code').innerText();
  await inspect('pairing');
  await server.nobody.send('POST', '/api/pair', { code });
  await page.getByText(`Headset ${MARKUP} is paired.`).waitFor();
  await page.keyboard.press('Escape');
  await click('button', 'Rename');
  await page.getByRole('textbox').fill('1');
  await click('button', 'Save');
  await page.getByRole('rowheader', { name: '1', exact: true }).waitFor();
  await inspect('headsets');

  await click('link', 'Gallery');
  await page.getByLabel('Time zone').selectOption('Asia/Seoul');
  await page.getByLabel('daily cap').fill('2.5');
  await click('button', 'Save');
  await page.getByText('Saved.').waitFor();
  expect(server.services.settings.now).toMatchObject({
    timeZone: 'Asia/Seoul',
    dailyCapUsd: 2.5,
    linesDays: 7,
  });
  await inspect('gallery');

  await click('link', 'Accounts');
  await click('button', 'Add an account');
  await page.getByLabel('Name').fill('학예실');
  await page.getByLabel('Role').selectOption('curator');
  await page.getByLabel('Password').fill(PASSWORD);
  await click('button', 'Save');
  await page.getByRole('row', { name: '학예실 Curator' }).waitFor();
  await inspect('accounts');

  storeVisits(server, 900, 30);
  const said = [
    { type: 'words', text: MARKUP },
    line('정조는 내 아들일세.', 'claude'),
    { type: 'step', activity: 'tea', step: 'demonstrate' },
    line('차를 들게.'),
    ended(),
  ];
  const records = toldVisit(said, { atMs: Date.now(), mayKeep: true });
  await deliver(server.pairHeadset('창가'), records);
  await click('link', 'Visits');
  await page.getByLabel('Day').fill(server.services.visits.find(records[0].visit).day);
  await page.getByLabel('Headset').selectOption('창가');
  await page.getByRole('button', { name: 'Headset 창가' }).click();
  await page.getByText(MARKUP).waitFor();
  await page.getByRole('listitem').filter({ hasText: 'Claude · son' }).getByRole('button').click();
  await page.getByLabel('What is wrong').fill('Too curt');
  await page.getByRole('dialog').getByRole('button', { name: 'Flag' }).click();
  await page.getByRole('button', { name: 'Flagged' }).waitFor();
  await page.getByLabel('Headset').first().selectOption('');
  await inspect('visits');

  await click('link', 'Reports');
  await click('button', '한국어');
  await page.locator('.chart svg').last().waitFor();
  await inspect('reports');
  const [download] = await Promise.all([page.waitForEvent('download'), click('link', '엑셀로 내보내기')]);
  expect(download.suggestedFilename()).toMatch(/^munan-.*\.xlsx$/);

  await click('link', '설정');
  await click('link', '작업 기록');
  await page.getByRole('cell', { name: '대사 검토 요청' }).waitFor();
  await inspect('audit');
  await click('button', '로그아웃');
  await page.getByRole('heading', { name: '로그인' }).waitFor();
  await close();
});

it('offers to reload when a page’s script cannot be fetched, and says so when signing out fails', async () => {
  const { page, close } = await openAdmin(server, { role: 'curator', at: '/setup' });
  await page.getByRole('heading', { name: 'Set-up' }).waitFor();
  await page.context().setOffline(true);
  await page.getByRole('link', { name: 'Reports' }).click();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByText('The server cannot be reached.').waitFor();
  await page.getByText('This page could not be shown.').waitFor();
  await page.context().setOffline(false);
  const [reloaded] = await Promise.all([
    page.waitForResponse('**/admin/'),
    page.getByRole('button', { name: 'Reload' }).click(),
  ]);
  expect(reloaded.headers()['cache-control']).toBe('no-cache');
  await page.getByRole('heading', { name: 'Reports' }).waitFor();
  await expect(close()).rejects.toThrow(/dynamically imported module|preload/);
});
