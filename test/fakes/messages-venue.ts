import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { type FakeReply, sayTheLine, streamReply } from './messages-api.ts';
import type { MessagesRequest } from './messages-rules.ts';

export type VenueRequest = Omit<MessagesRequest, 'system'> & { system: string };

const WINDOW_TOKENS = 4096;

/** As SmolLM2's tokeniser at its worst: three tokens to a Korean syllable. */
function tokensOf({ system, messages, max_tokens }: VenueRequest) {
  const text = [system, ...messages.map(({ content }) => content)].join('\n');
  const plain = text.match(/[ -~]/g)?.length ?? 0;
  return (text.length - plain) * 3 + plain / 3 + max_tokens;
}

/** The Messages API as llama-server has it: no key, any field, and a window of 4,096 tokens. */
export async function startFakeVenue(task: 'pick' | 'word') {
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as VenueRequest;
    fake.requests.push(body);
    fake.headers.push(request.headers);
    const given = tokensOf(body) > WINDOW_TOKENS ? { status: 400 } : fake.reply(body);
    const answer = typeof given === 'string' ? { text: given } : given;
    if (answer.status) response.writeHead(answer.status).end();
    else if (answer.ending !== 'hang') await streamReply(response, body.model, answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const fake = {
    requests: [] as VenueRequest[],
    headers: [] as IncomingHttpHeaders[],
    reply: sayTheLine as (request: VenueRequest) => FakeReply | string,
    environment: {
      MUNAN_VENUE_MODEL_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      MUNAN_VENUE_MODEL_TASK: task,
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return fake;
}
