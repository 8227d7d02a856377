import { expect } from 'vitest';
import { launchChromium } from '../../chromium.ts';

/** A phone with no cookie. `close` fails if a page threw, broke its policy or asked another host for anything. */
export async function openPhone(origin: string) {
  // The ink's filters cost far more on an emulated GPU than on none.
  const browser = await launchChromium(['--disable-gpu']);
  const context = await browser.newContext({
    viewport: { width: 390, height: 800 },
    hasTouch: true,
    locale: 'en',
  });
  const problems: string[] = [];
  const requests: { url: string; referer?: string }[] = [];
  context.on('request', (request) =>
    requests.push({ url: request.url(), referer: request.headers().referer }),
  );
  await context.route(
    ({ href }) => /^https?:/.test(href) && !href.startsWith(origin),
    (route) => {
      problems.push(`Asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  context.on('weberror', (error) => problems.push(error.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error' && !message.text().startsWith('Failed to load'))
      problems.push(message.text());
  });
  context.setDefaultTimeout(90_000);
  return {
    context,
    requests,
    async open(url: string) {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },
    async close() {
      await browser.close();
      expect(problems).toEqual([]);
    },
  };
}
