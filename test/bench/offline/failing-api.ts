import { setTimeout as delay } from 'node:timers/promises';
import type { Pack } from '../../../src/content/pack.ts';
import { createUnderstand } from '../../../src/engine/understand/create-understand.ts';
import { openTalk } from '../../../src/evaluate/ask-once.ts';
import { remoteNarrator } from '../../../src/headset/link/remote-narrator.ts';
import { systemClock } from '../../../src/models/system-clock.ts';
import { type FakeReply, sayTheLine, startFakeClaude } from '../../fakes/messages-api.ts';
import { startTestServer } from '../../server/start-test-server.ts';

const FAULTS: Record<string, FakeReply> = {
  ...Object.fromEntries([400, 401, 429, 500, 529].map((status) => [`answers ${status}`, { status }])),
  hangs: { ending: 'hang' },
  'only pings': { ending: 'pings' },
  'cuts off': { text: 'My son', firstTokenMs: 600, ending: 'close' },
  declines: { text: 'I', firstTokenMs: 600, stopReason: 'refusal' },
};
const LATER_TURNS = 4;
const BETWEEN_TURNS_MS = 700;

/** From a typed question to her first line, through the real server and socket, with no opening sentence to hide behind. */
export async function timeFailures(shipped: Pack): Promise<void> {
  const pack = { ...shipped, visit: { ...shipped.visit, opensAtOnce: false } };
  const understand = createUnderstand(pack);
  const table: Record<string, Record<string, number>> = {};
  for (const [name, fault] of Object.entries(FAULTS)) {
    const claude = await startFakeClaude(() => fault);
    const server = await startTestServer({ pack, claude });
    const narrators = [remoteNarrator(await server.openLink())];
    const turn = async () => {
      const { visit, say } = await openTalk(
        { pack, understand, narrators, modelClock: systemClock },
        'Hello',
      );
      let waitMs: number | undefined;
      const startMs = performance.now();
      visit.onNotice(({ type }) => {
        if (type === 'line') waitMs ??= Math.round(performance.now() - startMs);
      });
      const { tier } = await say('Who was your son?');
      visit.stop();
      await delay(BETWEEN_TURNS_MS);
      return { waitMs, tier };
    };

    const waits: number[] = [];
    while (waits.length <= LATER_TURNS) waits.push((await turn()).waitMs);
    claude.reply = sayTheLine;
    const wellAtMs = performance.now();
    while ((await turn()).tier !== 'claude');
    table[name] = {
      'first turn, ms (≤ 3000)': waits[0],
      'slowest later turn, ms (≤ 300)': Math.max(...waits.slice(1)),
      'back on Claude after, s': Math.round((performance.now() - wellAtMs - BETWEEN_TURNS_MS) / 100) / 10,
    };
    await server.close();
    await claude.close();
  }
  console.table(table);
}
