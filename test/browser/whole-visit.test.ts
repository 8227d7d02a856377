import { disassemble } from 'es-hangul';
import { afterEach, expect, test } from 'vitest';
import { FAKE_KEY, type FakeClaude, startFakeClaude } from '../fakes/messages-api.ts';
import { expectWholeVisit } from './expect-whole-visit.ts';
import { type App, openApp } from './harness/open-app.ts';

let app: App;
let claude: FakeClaude | undefined;
afterEach(async () => {
  await claude?.close();
  claude = undefined;
  await app.close();
});

const tiers = () =>
  new Set(app.notices().flatMap((notice) => (notice.type === 'line' ? [notice.line.tier] : [])));
const heard = () => app.notices().filter((notice) => notice.type === 'heard');

test('a whole visit by controller in a Quest 3, worded by Claude', async () => {
  claude = await startFakeClaude();
  app = await openApp({ device: 'quest', claude });
  const received: string[] = [];
  const session = await app.page.context().newCDPSession(app.page);
  await session.send('Network.enable');
  session.on('Network.webSocketFrameReceived', ({ response }) => received.push(response.payloadData));
  await app.enter();
  await app.arrive();
  await expectWholeVisit(app);

  expect(tiers()).toContain('claude');
  expect(claude.objections).toEqual([]);
  expect(received.length).toBeGreaterThan(0);
  expect(received.join()).not.toContain(FAKE_KEY);
});

test('a whole visit by controller with no key, after which the next visitor finds nothing of it', async () => {
  app = await openApp({ device: 'quest', language: 'en' });
  const sceneSize = () =>
    app.page.evaluate(() => {
      const { scene, renderer } = driver.graphics;
      return {
        meshes: scene.getObjectsByProperty('isMesh', true).length,
        presenting: renderer.xr.isPresenting,
      };
    });
  await app.enter();
  await app.arrive();
  const atFirst = await sceneSize();
  await expectWholeVisit(app);
  expect(tiers()).toEqual(new Set(['script']));

  await app.run(5, 4);
  await app.input.click('keepsake:done');
  await app.input.click('begin');
  // This visitor answers nothing, and so must get the defaults and not the last one's choices.
  await app.until(() => app.visits === 2, 60);
  expect(app.view()).toMatchObject({ phase: 'greeting', language: 'ko', pace: 1, lesson: null });
  expect(await sceneSize()).toEqual(atFirst);
});

test('a whole visit by touch on a tablet, for a child', async () => {
  app = await openApp({ device: 'tablet', size: [512, 384], age: 'child' });
  await app.enter();
  await app.arrive();
  await expectWholeVisit(app);
});

test('a whole visit by hands alone, with no sound and no microphone', async () => {
  app = await openApp({ device: 'hands', eyeHeightM: 1.2, captionsOnly: true });
  await app.enter();
  await app.arrive();

  await app.run(1);
  const firstCaption = await app.words('caption');
  await app.run(20, 4);
  expect(await app.words('caption')).toEqual(firstCaption);
  expect(firstCaption).toContain(app.said()[0]);

  async function browse() {
    for (const name of ['tool:questions', 'topic:son', 'question:son']) await app.input.click(name);
    expect(heard().at(-1).move).toMatchObject({ kind: 'ask', facts: ['son'] });
  }
  async function type(script: string[], words: string) {
    await app.input.click('tool:keyboard');
    for (const key of [...script, ...disassemble(words), 'send']) await app.input.click(`key:${key}`);
    await app.run(0.2);
    expect(heard().at(-1)).toMatchObject({ text: words, move: { kind: 'ask' } });
  }
  await expectWholeVisit(app, [
    browse,
    () => type([], '연세가 얼마나 되세요?'),
    () => type(['latin'], 'who are you?'),
  ]);
  expect(heard().map(({ text }) => text)).toContain('who are you?');
});
