import { launchChromium } from '../../chromium.ts';
import { App, LOADED } from './app.ts';
import { bundleDriver } from './bundle-driver.ts';
import type { DriverOptions } from './in-page/driver.ts';

export interface AppOptions {
  /** `hands` and `gaze` have no controllers, frame-rate API, layers or dom-overlay. */
  device: 'quest' | 'hands' | 'gaze' | 'desktop' | 'tablet';
  /** Leaves the other activities out of the visit. */
  activities?: string[];
  eyeHeightM?: number;
  size?: [width: number, height: number];
  /** False shows one eye's view across the whole page. */
  stereo?: boolean;
  /** Leaves the page its own clock, as sound needs. */
  realTime?: boolean;
  /** Played once as the microphone, from the moment that it is allowed. */
  microphoneWav?: string;
  /** Leaves the page its caches, which a paired browser then fills for working offline. */
  holds?: boolean;
  /** Opens another page of the app than the visit. */
  path?: string;
  /** More of Chromium's switches. */
  switches?: string[];
  /** What `arrive` answers. By default: Korean, an adult whose words may be sent but not kept, with sound. */
  language?: string;
  age?: 'child' | 'adult';
  consent?: boolean;
  keep?: boolean;
  /** Asked only of a visitor whose words are kept. */
  mood?: number | 'skip';
  accessible?: boolean;
  captionsOnly?: boolean;
}

const LOOPBACK = /^(data:|blob:|(http|ws)s?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/;

/** Opens the first address, if it differs, so as to be paired; then the visit, whose room it waits for. */
export async function openPage(
  url: string,
  options: AppOptions,
  afterClose: () => Promise<void>,
): Promise<App> {
  const {
    device,
    size = [640, 320],
    eyeHeightM = 1.6,
    stereo = true,
    realTime = false,
    microphoneWav,
    holds = false,
    path = '/',
    switches = [],
  } = options;
  const microphone = ['--use-fake-ui-for-media-stream', '--use-fake-device-for-media-stream'];
  const browser = await launchChromium([
    '--disable-accelerated-2d-canvas',
    ...switches,
    ...(microphoneWav ? [...microphone, `--use-file-for-fake-audio-capture=${microphoneWav}%noloop`] : []),
  ]);
  const context = await browser.newContext({
    viewport: { width: size[0], height: size[1] },
    hasTouch: device === 'tablet',
  });
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);

  const problems: string[] = [];
  await context.route(
    ({ href }) => !LOOPBACK.test(href),
    (route) => {
      problems.push(`Asked another host for ${route.request().url()}`);
      return route.abort();
    },
  );
  page.on('websocket', (socket) => LOOPBACK.test(socket.url()) || problems.push(`Opened ${socket.url()}`));
  page.on('pageerror', (error) => problems.push(error.stack ?? error.message));
  page.on('console', (message) => {
    // The browser logs each refusal that the app expects: no model, or no pairing.
    const isRefusal = /^(Failed to load resource|WebSocket connection)/.test(message.text());
    if (message.type() === 'error' && !isRefusal) problems.push(message.text());
  });

  const isHeadset = device !== 'desktop' && device !== 'tablet';
  const driverOptions: DriverOptions = {
    realTime,
    headset: isHeadset ? { kind: device, eyeHeightM, stereo } : undefined,
  };
  await page.addInitScript(
    `${await bundleDriver()}\nwindow.driver = new munanDriver.Driver(${JSON.stringify(driverOptions)});`,
  );

  if (!holds) await page.addInitScript('delete window.caches;');

  const app = new App(page, options, async () => {
    await browser.close();
    await afterClose();
    if (problems.length > 0) throw new Error(`The page went wrong:\n${[...new Set(problems)].join('\n')}`);
  });
  try {
    const query = new URLSearchParams({
      seed: '1',
      ...(options.activities && { activities: options.activities.join() }),
    });
    if (new URL(url).search) await context.request.get(url);
    const response = await page.goto(new URL(`${path}?${query}`, url).href);
    if (!response.ok()) throw new Error(`The server has no app to give: ${response.status()}.`);
    await page
      .locator(path === '/' ? LOADED : 'h1')
      .first()
      .waitFor();
  } catch (error) {
    await app.close();
    throw error;
  }
  return app;
}
