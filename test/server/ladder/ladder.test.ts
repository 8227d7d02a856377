import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { findFact } from '../../../src/content/lookup.ts';
import { Declined } from '../../../src/engine/narrate/declined.ts';
import { askOnce } from '../../../src/evaluate/ask-once.ts';
import type { Link } from '../../../src/headset/link/link.ts';
import { remoteNarrator } from '../../../src/headset/link/remote-narrator.ts';
import { ladderSettingsFrom } from '../../../src/models/claude/ladder-settings.ts';
import { systemClock } from '../../../src/models/system-clock.ts';
import { FAKE_KEY, type FakeReply, sayTheLine, startFakeClaude } from '../../fakes/messages-api.ts';
import { startFakeVenue } from '../../fakes/messages-venue.ts';
import { scriptRehearsal, wordingRequestFor } from '../../rehearse.ts';
import { shippedPack } from '../../shipped-pack.ts';
import { startTestServer, type TestServer } from '../start-test-server.ts';

const shipped = await shippedPack();
const pack = { ...shipped, visit: { ...shipped.visit, opensAtOnce: false } };
const QUESTION = '정조대왕 아세요';
const CURATOR = findFact(pack, 'son')?.answer.adult.ko;
const SLOWLY = { timeout: 30_000 };
const claude = await startFakeClaude();
const venue = await startFakeVenue('word');
let server: TestServer;

async function open(environment = {}) {
  server = await startTestServer({
    pack,
    ladder: ladderSettingsFrom({ ...claude.environment, ...environment }),
  });
  return server.openLink(server.pairHeadset());
}

async function ask(link: Link) {
  const narrators = [remoteNarrator(link, 'claude'), remoteNarrator(link, 'venue')];
  return askOnce(await scriptRehearsal({ pack, narrators, modelClock: systemClock }), QUESTION);
}

async function word(link: Link, changes = {}, tier: 'claude' | 'venue' = 'claude') {
  let text = '';
  const request = wordingRequestFor(pack, changes);
  for await (const piece of remoteNarrator(link, tier).word(request, new AbortController().signal))
    text += piece;
  return text;
}

const turnsAsked = () =>
  claude.requests.filter((request) => JSON.stringify(request.messages).includes(QUESTION)).length;

afterEach(async () => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  await server.close();
  Object.assign(claude, { requests: [], reply: sayTheLine });
  Object.assign(venue, { requests: [], headers: [], reply: sayTheLine });
});
afterAll(() => Promise.all([claude.close(), venue.close()]));

it.each<[string, FakeReply]>([
  ...[400, 401, 429, 500, 529].map((status): [string, FakeReply] => [`answers ${status}`, { status }]),
  ['hangs', { ending: 'hang' }],
  ['only pings', { ending: 'pings' }],
  ['cuts off', { text: '내 아드님은', ending: 'close' }],
  ['declines everything', { stopReason: 'refusal' }],
])(
  'when Claude %s, one turn in the gallery tries it, and all return to it once it is well',
  async (_, reply) => {
    const [link, other] = [await open(), await server.openLink(server.pairHeadset())];
    claude.reply = () => reply;
    expect(await ask(link)).toMatchObject({ reply: CURATOR, mishaps: [{ type: 'fell-back' }] });
    await vi.waitFor(() => expect(other.status).toMatchObject({ claude: true, up: [] }), SLOWLY);
    for (const each of [link, other]) expect(await ask(each)).toMatchObject({ reply: CURATOR, mishaps: [] });
    expect(turnsAsked()).toBe(1);

    claude.reply = sayTheLine;
    for (const each of [link, other]) {
      await vi.waitFor(() => expect(remoteNarrator(each).isUp?.()).toBe(true), SLOWLY);
      expect(await ask(each)).toMatchObject({ tier: 'claude' });
    }
    expect(server.reports).toContain('Claude is well again.');
    expect(claude.objections).toEqual([]);
  },
);

it("keeps Claude for the other headsets when it declines one visitor's question", async () => {
  const link = await open();
  claude.reply = (request) =>
    JSON.stringify(request).includes(QUESTION) ? { stopReason: 'refusal' } : sayTheLine(request);
  expect(await ask(link)).toMatchObject({ reply: CURATOR, tier: 'script' });
  await vi.waitFor(() => expect(remoteNarrator(link).isUp?.()).toBe(true), SLOWLY);
  expect(server.reports.join()).not.toContain('skipped');
});

describe('the venue model', () => {
  it("takes the turn that Claude fails, and never sees Claude's key", async () => {
    vi.stubEnv('ANTHROPIC_API_KEY', FAKE_KEY);
    vi.stubEnv('ANTHROPIC_AUTH_TOKEN', FAKE_KEY);
    const link = await open(venue.environment);
    claude.reply = () => ({ status: 529 });
    expect(await ask(link)).toMatchObject({ reply: CURATOR, tier: 'venue' });
    expect(JSON.stringify(venue.headers)).not.toContain(FAKE_KEY);
  });

  it("gets a prompt that fits 4,096 tokens after 25 Korean turns, with the visitor's name", async () => {
    const link = await open(venue.environment);
    const turns = Array.from({ length: 25 }, (_, at) => ({
      speaker: at % 2 ? 'host' : 'visitor',
      text: at === 0 ? '제 이름은 민수예요' : '궁궐에서 지내시던 이야기를 더 들려주세요. '.repeat(15),
    })).slice(-pack.visit.memory.windowTurns);
    expect(await word(link, { turns, name: '민수' }, 'venue')).not.toBe('');
    await word(link, { language: 'en', audience: 'child' }, 'venue');
    const [first, second] = venue.requests;
    expect(first?.messages.at(-1)?.content).toContain('<name>민수</name>');
    expect(first?.messages.at(-1)?.content).toContain(turns.at(-1)?.text);
    expect(second?.system).toBe(first?.system);
  });
});

it('starts and ends a request on a user turn, with no empty text, when a deed follows her words', async () => {
  const turns = [
    { speaker: 'host', text: '어서 오게.' },
    { speaker: 'visitor', text: ' ' },
    { speaker: 'host', text: '해 보게.' },
  ];
  await word(await open(), { turns, answers: false });
  expect(claude.requests[0]?.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
});

it('words a brief from the version that the visit began with, less what has been withdrawn since', async () => {
  const link = await open();
  const { content } = server.services;
  const answer = { adult: { ko: '예전의 대답일세.', en: 'An earlier answer.' } };
  const earlier = {
    ...pack,
    version: 'earlier',
    facts: pack.facts.map((fact) => (fact.id === 'son' ? { ...fact, answer } : fact)),
  };
  vi.spyOn(content, 'find').mockImplementation((version) =>
    [pack, earlier].find((each) => each.version === version),
  );
  const [neighbour = '', kept = ''] = findFact(pack, 'son')?.related ?? [];
  vi.spyOn(content, 'withdrawn', 'get').mockReturnValue([neighbour]);

  expect(await word(link, { packVersion: 'earlier', parts: [{ kind: 'fact', id: 'son' }] })).toBe(
    answer.adult.ko,
  );
  const brief = claude.requests[0]?.messages.at(-1)?.content;
  expect(brief).toContain(findFact(pack, kept)?.answer.adult.ko);
  expect(brief).not.toContain(findFact(pack, neighbour)?.answer.adult.ko);
  await expect(word(link, { parts: [{ kind: 'fact', id: neighbour }] })).rejects.toThrow('withdrawn');
});

it('obeys script-only at once, even in mid-stream, and whatever a headset asks', async () => {
  const link = await open(venue.environment);
  claude.reply = (request) => {
    server.services.settings.change({ scriptOnly: true });
    return sayTheLine(request);
  };
  expect(await ask(link)).toMatchObject({ reply: CURATOR, tier: 'script' });
  expect(link.status).toMatchObject({ scriptOnly: true, up: [] });
  await expect(word(link, {}, 'venue')).rejects.toThrow('script-only');
  expect([claude.requests.length, venue.requests.length]).toEqual([1, 0]);
});

describe("Claude's cost", () => {
  const usage = {
    input_tokens: 1000,
    cache_creation_input_tokens: 2000,
    cache_read_input_tokens: 5000,
    output_tokens: 100,
  };
  const PRICES = { MUNAN_CLAUDE_INPUT_PRICE: '100', MUNAN_CLAUDE_OUTPUT_PRICE: '1000' };

  it("is counted by the venue's day, and at the cap the next tier speaks until that day ends", async () => {
    const link = await open({ ...venue.environment, ...PRICES });
    const { settings, ladder } = server.services;
    settings.change({ timeZone: 'Asia/Seoul', dailyCapUsd: 0.9 });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2027-03-01T14:59:00Z') });
    claude.reply = (request) => ({ text: sayTheLine(request), usage });
    const tiers = [(await ask(link)).tier, (await ask(link)).tier, (await ask(link)).tier];
    expect(tiers).toEqual(['claude', 'claude', 'venue']);
    expect(ladder.status).toEqual({ claude: 'capped', venue: 'well' });
    expect(ladder.spending.days('2027-03-01', '2027-03-02')).toEqual([
      {
        day: '2027-03-01',
        calls: 2,
        inputTokens: 2000,
        cacheWriteTokens: 4000,
        cacheReadTokens: 10_000,
        outputTokens: 200,
        costUsd: 1,
      },
    ]);

    vi.setSystemTime(Date.parse('2027-03-01T15:00:00Z'));
    expect(ladder.status.claude).toBe('well');
  });

  it('includes a stream that broke off, and what is written off the voice path', async () => {
    const link = await open();
    const { ladder } = server.services;
    const write = () =>
      ladder.write({ system: 'Write.', user: 'A line.', maxTokens: 50 }, new AbortController().signal);
    claude.reply = () => 'A line.';
    expect(await write()).toBe('A line.');
    claude.reply = () => ({ stopReason: 'refusal' });
    await expect(write()).rejects.toThrow(Declined);
    claude.reply = () => ({ text: '내 아드님은', ending: 'close' });
    await expect(word(link)).rejects.toThrow('failed');
    expect(ladder.spending.today()).toMatchObject({ calls: 3, outputTokens: 8 });
  });
});
