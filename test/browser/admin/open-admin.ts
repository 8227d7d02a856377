import axe from 'axe-core';
import type { Page } from 'playwright-core';
import type { Role } from '../../../src/protocol/accounts.ts';
import { launchChromium } from '../../chromium.ts';
import type { TestServer } from '../../server/start-test-server.ts';

interface Options {
  /** Left out, nobody is signed in. */
  role?: Role;
  /** After the #, such as /floor. */
  at?: string;
  language?: 'ko' | 'en';
  size?: [width: number, height: number];
}

/** /admin on a tablet. `close` fails if the page threw, or broke its content security policy. */
export async function openAdmin(
  server: Pick<TestServer, 'origin' | 'signIn'>,
  { role, at = '/', language = 'en', size: [width, height] = [1180, 820] }: Options = {},
) {
  const browser = await launchChromium();
  const context = await browser.newContext({ viewport: { width, height }, hasTouch: true, locale: language });
  if (role) {
    const [name, value] = (await server.signIn(role)).cookie.split('=');
    await context.addCookies([{ name, value, url: server.origin }]);
  }
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.stack ?? error.message));
  page.on('console', (message) => {
    const isRefusal = /^(Failed to load resource|WebSocket connection)/.test(message.text());
    if (message.type() === 'error' && !isRefusal) problems.push(message.text());
  });
  await page.goto(`${server.origin}/admin/#${at}`);
  return {
    page,
    async close() {
      await browser.close();
      if (problems.length > 0) throw new Error(`The page went wrong:\n${[...new Set(problems)].join('\n')}`);
    },
  };
}

/** What axe-core finds wrong with the page as it stands, by all of its usual rules. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = (await page.evaluate('axe.run()')) as axe.AxeResults;
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}
