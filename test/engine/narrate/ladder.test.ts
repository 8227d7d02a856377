import { setImmediate as nextTick } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { Breaker } from '../../../src/engine/narrate/breaker.ts';
import { curatorSentences } from '../../../src/engine/narrate/curator-text.ts';
import type { Tier } from '../../../src/engine/narrate/line.ts';
import { DEADLINES_MS } from '../../../src/engine/narrate/listen-to-model.ts';
import { narrate } from '../../../src/engine/narrate/narrate.ts';
import type { Brief } from '../../../src/engine/plan/brief.ts';
import { sleep } from '../../../src/engine/visit/clock.ts';
import { SimulatedClock } from '../../../src/evaluate/simulated-clock.ts';
import { wordingRequestFor } from '../../rehearse.ts';
import { shippedPack } from '../../shipped-pack.ts';

const pack = await shippedPack();
const request = wordingRequestFor(pack, { parts: [{ kind: 'fact', id: 'son' }] });
const brief: Brief = {
  id: 0,
  purpose: 'answer',
  aim: 'explain',
  parts: request.parts,
  verbatim: false,
  opensAtOnce: false,
  leastMs: 0,
  resumesAfter: 0,
  repeats: null,
};
const SCRIPT = curatorSentences(pack, request.parts, request);
const OWN_WORDS = '지금도 그립구먼.';

interface Conduct {
  afterMs?: number;
  text?: string;
  fails?: boolean;
}
const WELL = { text: OWN_WORDS };
const HANGS = { afterMs: 3_600_000, fails: true };

function openLadder(conducts: { claude: Conduct; venue?: Conduct }) {
  const clock = new SimulatedClock();
  const asked: Tier[] = [];
  const narrators = (Object.keys(conducts) as ('claude' | 'venue')[]).map((tier) => {
    const breaker = new Breaker({
      clock,
      probe: async () => {
        if (conducts[tier]?.fails) throw new Error('unwell');
      },
    });
    return {
      tier,
      isUp: () => breaker.isUp,
      trip: (cause: string) => breaker.trip(cause),
      async *word(_: unknown, signal: AbortSignal) {
        asked.push(tier);
        const { afterMs, text, fails } = conducts[tier] ?? {};
        if (afterMs) await sleep(clock, afterMs, signal);
        if (text) yield text;
        if (fails) throw new Error('unwell');
      },
    };
  });

  async function until(isOver: () => boolean) {
    for (await nextTick(); !isOver(); await nextTick()) clock.advance();
  }
  async function turn(opened = false) {
    const startMs = clock.nowMs();
    const lines: { text: string; tier: Tier; atMs: number }[] = [];
    let isOver = false;
    void (async () => {
      const items = narrate(
        { pack, narrators, clock },
        brief,
        { ...request, opened },
        new AbortController().signal,
      );
      for await (const item of items)
        if (item.type === 'line') lines.push({ ...item.line, atMs: clock.nowMs() - startMs });
      isOver = true;
    })();
    await until(() => isOver);
    return { texts: lines.map(({ text }) => text), tier: lines.at(-1)?.tier, waitMs: lines[0]?.atMs };
  }
  function pass(delayMs: number) {
    const dueMs = clock.nowMs() + delayMs;
    clock.after(delayMs, () => {});
    return until(() => clock.nowMs() >= dueMs);
  }
  return { conducts, asked, turn, pass };
}

it('goes down to the venue model within the turn, and skips Claude until a probe finds it well', async () => {
  const { conducts, asked, turn, pass } = openLadder({ claude: { afterMs: 400, fails: true }, venue: WELL });
  expect(await turn()).toEqual({ texts: [OWN_WORDS], tier: 'venue', waitMs: 400 });
  await pass(600_000);
  expect(await turn()).toMatchObject({ tier: 'venue', waitMs: 0 });
  conducts.claude = WELL;
  await pass(10_000);
  expect(await turn()).toMatchObject({ tier: 'claude' });
  expect(asked).toEqual(['claude', 'venue', 'venue', 'claude']);
});

describe('only one turn waits, and for one deadline,', () => {
  it.each<[string, Conduct]>([
    ['hangs', HANGS],
    ['fails slowly', { afterMs: 2000, fails: true }],
  ])('when Claude %s and the venue model hangs', async (_, claude) => {
    const { turn, pass } = openLadder({ claude, venue: HANGS });
    expect(await turn()).toEqual({ texts: SCRIPT, tier: 'script', waitMs: DEADLINES_MS.first });
    for (const gapMs of [0, 1500, 60_000]) {
      await pass(gapMs);
      expect(await turn()).toEqual({ texts: SCRIPT, tier: 'script', waitMs: 0 });
    }
  });

  it('and a tier that had no time to be tried is back by the next turn', async () => {
    const { turn, pass } = openLadder({ claude: HANGS, venue: WELL });
    await turn();
    await pass(2000);
    expect(await turn()).toMatchObject({ tier: 'venue', waitMs: 0 });
  });
});

describe('a change of tier loses nothing and repeats nothing', () => {
  it('when Claude breaks off after a sentence and a half', async () => {
    const { turn, asked } = openLadder({ claude: { text: `${SCRIPT[0]} 그리고`, fails: true }, venue: WELL });
    expect((await turn()).texts).toEqual(SCRIPT);
    expect(asked).toEqual(['claude']);
  });

  it("when the curator's first sentence is out and the next tier starts from the top", async () => {
    const { turn } = openLadder({
      claude: { text: '스물두', fails: true },
      venue: { text: SCRIPT.join(' ') },
    });
    expect(await turn(true)).toEqual({ texts: SCRIPT, tier: 'venue', waitMs: 0 });
  });
});

it('does not take a sentence that the gate stops for a sign of ill health', async () => {
  const { turn, asked } = openLadder({ claude: { text: '정조일세. ' } });
  expect([(await turn()).texts, (await turn()).texts]).toEqual([SCRIPT, SCRIPT]);
  expect(asked).toEqual(['claude', 'claude']);
});
