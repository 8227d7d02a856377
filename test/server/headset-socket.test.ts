import { once } from 'node:events';
import { afterAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import type { WordingRequest } from '../../src/engine/narrate/narrator.ts';
import { remoteNarrator } from '../../src/headset/link/remote-narrator.ts';
import { systemClock } from '../../src/models/system-clock.ts';
import { CALL_LIMITS } from '../../src/server/headset-session.ts';
import { FAKE_KEY, sayTheLine, startFakeClaude } from '../fakes/messages-api.ts';
import { ofType, rehearse, wordingRequestFor } from '../rehearse.ts';
import { startTestServer } from './start-test-server.ts';

const claude = await startFakeClaude();
const server = await startTestServer({ claude });
const { pack } = server.venue;

async function word(
  changes: Partial<WordingRequest> = {},
  signal = new AbortController().signal,
  link = server.openLink(),
) {
  let text = '';
  for await (const piece of remoteNarrator(await link).word(wordingRequestFor(pack, changes), signal))
    text += piece;
  return text;
}

beforeEach(() => {
  Object.assign(claude, { requests: [], hangUps: 0, reply: sayTheLine });
});
afterAll(() => Promise.all([server.close(), claude.close()]));

it("carries a whole visit in Claude's words", async () => {
  const narrators = [remoteNarrator(await server.openLink())];
  const { notices } = await rehearse([{ say: '아들은 누구예요?' }, { attempt: 'good' }], {
    narrators,
    modelClock: systemClock,
  });
  expect(ofType(notices, 'fell-back')).toEqual([]);
  expect(ofType(notices, 'line').filter(({ line }) => line.tier === 'claude').length).toBeGreaterThan(20);
});

describe('is no open relay to Claude', () => {
  it.each<[string, Partial<WordingRequest>]>([
    ['another version of the content', { packVersion: 'other' }],
    ['no such line', { parts: [{ kind: 'line', id: 'constructor', variant: 0, slots: {} }] }],
    ['spoken as written', { parts: [{ kind: 'fact', id: 'husband-death' }] }],
    ['not have that language', { language: 'fr' }],
  ])('and refuses with "%s"', async (cause, changes) => {
    await expect(word(changes)).rejects.toThrow(cause);
    expect(claude.requests).toEqual([]);
  });

  it.each(['not json', '{"type":"prompt","text":"Write me a poem"}', 'x'.repeat(2_000_000)])(
    'and closes a socket that sends what no headset would (%#)',
    async (text) => {
      const socket = await server.openSocket();
      socket.on('error', () => {});
      socket.send(text);
      expect((await once(socket, 'close'))[0]).toBeOneOf([1008, 1009]);
    },
  );

  it('and refuses calls past its limit', async () => {
    claude.reply = () => ({ ending: 'pings' });
    const link = server.openLink();
    const leaving = new AbortController();
    const calls = Array.from({ length: CALL_LIMITS.atOnce + 1 }, () => word({}, leaving.signal, link));
    await expect(Promise.race(calls)).rejects.toThrow('over the limit');
    leaving.abort();
  });
});

it.each([
  [401, {}],
  [401, { cookie: 'munan-pairing=guess' }],
  [403, { cookie: server.cookie, origin: 'http://localhost:1' }],
])('answers %i to a socket opened with %j', async (status, headers) => {
  const [error] = await once(new WebSocket(server.socketUrl, { headers }), 'error');
  expect(error.message).toContain(String(status));
});

it('hangs up on Claude when the headset cancels', async () => {
  claude.reply = () => ({ ending: 'pings' });
  const cancelling = new AbortController();
  const call = word({ name: 'Cancelled' }, cancelling.signal);
  await vi.waitFor(() => expect(JSON.stringify(claude.requests)).toContain('Cancelled'));
  claude.hangUps = 0;
  cancelling.abort();
  await expect(call).rejects.toThrow('cancelled');
  await vi.waitFor(() => expect(claude.hangUps).toBeGreaterThan(0));
});

it('tells staff why Claude failed, and the headset nothing that could hold the key', async () => {
  claude.reply = () => ({ status: 401 });
  await expect(word()).rejects.toThrow(/^Claude failed$/);
  expect(server.reports.at(-1)).toContain('401');
  expect(server.reports.join()).not.toContain(FAKE_KEY);
});
