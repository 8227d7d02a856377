import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { checkCertificate } from '../../../src/cli/doctor/check-certificate.ts';
import { DAY_MS } from '../../../src/protocol/days.ts';
import { makeCertificate } from '../../../src/server/https/make-certificate.ts';
import { readCertificate } from '../../../src/server/https/read-certificate.ts';
import { startTestServer } from '../start-test-server.ts';

const scratch = await mkdtemp(join(tmpdir(), 'munan-https-'));
afterAll(() => rm(scratch, { recursive: true }));
const made = await makeCertificate(scratch, ['localhost', '127.0.0.1']);

it('serves pages and sockets to whoever trusts the made authority, with a secure cookie', async () => {
  const server = await startTestServer({ network: { certificate: made, keepsakePort: 0 } });
  const ca = await readFile(made.authority);
  const [response] = await once(get(server.link, { ca }), 'response');
  const [cookie] = response.resume().headers['set-cookie'];
  expect(cookie).toMatch(/HttpOnly; Secure/);
  const socket = new WebSocket(server.socketUrl, {
    ca,
    headers: { cookie: cookie.split(';')[0] },
    origin: server.origin,
  });
  await once(socket, 'message');
  await expect(once(get(server.link), 'response')).rejects.toThrow(/verify/);
  expect((await fetch(`${server.keepsakeOrigin}/signed-in.json`)).status).toBe(404);
  await server.close();
});

it('keeps the certificate that devices have installed', async () => {
  const before = await readFile(made.cert, 'utf8');
  await makeCertificate(scratch, ['elsewhere.test']);
  expect(await readFile(made.cert, 'utf8')).toBe(before);
});

it('reads files saved on Windows, and names the one that is wrong', async () => {
  const cert = join(scratch, 'windows.crt');
  await writeFile(cert, `\ufeff${(await readFile(made.cert, 'utf8')).replaceAll('\n', '\r\n')}`);
  expect((await readCertificate({ cert, key: made.key })).names).toEqual(['localhost', '127.0.0.1']);
  await expect(readCertificate({ cert: made.key, key: made.key })).rejects.toThrow(
    /server.key.*must be a certificate/,
  );
  await expect(readCertificate({ cert: made.authority, key: made.key })).rejects.toThrow(/is not the key of/);
});

it.each([
  ["the museum's", 0, '10.0.0.9', 'ok'],
  ["the museum's", 810, '10.0.0.9', 'limited'],
  ["the museum's", 821, '10.0.0.9', 'failed'],
  ['a made', 0, '127.0.0.1', 'limited'],
  ['a made', 0, '10.0.0.9', 'failed'],
])('judges %s certificate, after %i days at %s, as %s', async (kind, days, address, result) => {
  const files = kind === 'a made' ? made : { cert: made.cert, key: made.key };
  expect(await checkCertificate(files, address, Date.now() + days * DAY_MS)).toMatchObject({ result });
});
