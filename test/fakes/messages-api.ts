import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { type MessagesRequest, objectionTo, THINKING_BY_MODEL } from './messages-rules.ts';

export const FAKE_KEY = 'sk-ant-fake-0123456789';

export interface FakeReply {
  /** A string is sent in pieces of three characters; a list, piece by piece. */
  text?: string | string[];
  /** Refuses the request with this status. */
  status?: number;
  firstTokenMs?: number;
  pieceMs?: number;
  /** How the stream goes wrong after its text. `pings` keeps it open for ever; `hang` sends not even headers. */
  ending?: 'close' | 'error' | 'pings' | 'hang';
  stopReason?: string;
  usage?: Record<string, number>;
}

export type Replier = (request: MessagesRequest) => FakeReply | string;

export interface FakeClaude {
  url: string;
  /** Those that it accepted. */
  requests: MessagesRequest[];
  /** Why it refused each of the others. */
  objections: string[];
  /** How many streams the client hung up on. */
  hangUps: number;
  reply: Replier;
  environment: { ANTHROPIC_API_KEY: string; ANTHROPIC_BASE_URL: string };
  close(): Promise<void>;
}

/** Behaves as an obedient model would: it says the brief's line, less any opening already spoken. */
export function sayTheLine({ messages }: Pick<MessagesRequest, 'messages'>): string {
  const brief = messages.at(-1)?.content ?? '';
  const inside = (tag: string) => new RegExp(`<${tag}>(.*)</${tag}>`).exec(brief)?.[1] ?? '';
  return inside('line').replace(inside('opening'), '').trim();
}

/** A real HTTP server that speaks the Messages API and refuses what the real one refuses. */
export async function startFakeClaude(reply: Replier = sayTheLine): Promise<FakeClaude> {
  const server = createServer(async (request, response) => {
    const refuse = (status: number, message: string) => {
      response.writeHead(status, { 'content-type': 'application/json', 'retry-after': '30' });
      response.end(JSON.stringify({ type: 'error', error: { type: 'api_error', message } }));
    };
    const key = request.headers['x-api-key'] ?? request.headers.authorization?.replace(/^Bearer /, '');
    if (key !== FAKE_KEY) return refuse(401, 'invalid API key');
    if (!request.headers['anthropic-version']) return refuse(400, 'anthropic-version: header is required');
    const model = /^\/v1\/models\/([\w-]+)/.exec(request.url ?? '')?.[1];
    if (model)
      return THINKING_BY_MODEL[model] ? describeModel(response, model) : refuse(404, `model: ${model}`);
    if (request.method !== 'POST' || request.url !== '/v1/messages') return refuse(404, 'not found');

    const body = JSON.parse(await readText(request));
    const objection = objectionTo(body);
    if (objection) {
      fake.objections.push(objection);
      return refuse(400, objection);
    }
    fake.requests.push(body);
    const given = fake.reply(body);
    const answer = typeof given === 'string' ? { text: given } : given;
    if (answer.status) return refuse(answer.status, 'refused as the test asked');
    response.on('close', () => {
      if (!response.writableEnded) fake.hangUps += 1;
    });
    if (answer.ending !== 'hang') await streamReply(response, body.model, answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const fake: FakeClaude = {
    url,
    requests: [],
    objections: [],
    hangUps: 0,
    reply,
    environment: { ANTHROPIC_API_KEY: FAKE_KEY, ANTHROPIC_BASE_URL: url },
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
  return fake;
}

function describeModel(response: ServerResponse, id: string) {
  const types = ['adaptive', 'between_tools', 'disabled', 'enabled'].map((type) => [
    type,
    { supported: THINKING_BY_MODEL[id]?.includes(type) },
  ]);
  const capabilities = { thinking: { supported: true, types: Object.fromEntries(types) } };
  response.writeHead(200, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ type: 'model', id, capabilities }));
}

export async function streamReply(response: ServerResponse, model: string, answer: FakeReply) {
  const { text = '', firstTokenMs = 0, pieceMs = 0, ending, stopReason = 'end_turn' } = answer;
  const send = (type: string, fields = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  const startMs = performance.now();
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const usage = { input_tokens: 1, output_tokens: 1, ...answer.usage };
  send('message_start', {
    message: { id: 'msg_fake', type: 'message', role: 'assistant', model, content: [], usage },
  });
  send('content_block_start', { index: 0, content_block: { type: 'text', text: '' } });
  for (const [index, piece] of (typeof text === 'string'
    ? (text.match(/.{1,3}/gsu) ?? [])
    : text
  ).entries()) {
    const waitMs = startMs + firstTokenMs + index * pieceMs - performance.now();
    if (waitMs > 0) await delay(waitMs);
    if (response.destroyed) return;
    send('content_block_delta', { index: 0, delta: { type: 'text_delta', text: piece } });
  }
  while (ending === 'pings' && !response.destroyed) {
    send('ping');
    await delay(100);
  }
  if (ending === 'error') send('error', { error: { type: 'overloaded_error', message: 'Overloaded' } });
  if (!ending) {
    send('content_block_stop', { index: 0 });
    send('message_delta', { delta: { stop_reason: stopReason, stop_sequence: null }, usage });
    send('message_stop');
  }
  if (!response.destroyed) response.end();
}
