import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { DAY_MS } from '../../protocol/days.ts';
import type { CertificateFiles } from './read-certificate.ts';

/** Apple's tablets refuse one that lasts over 825 days. */
const LIFE_DAYS = 820;
const ALT_NAME = { dns: 2, ip: 7 } as const;

export function madeCertificateFiles(dataDir: string): Required<CertificateFiles> {
  const folder = join(dataDir, 'certificate');
  return {
    cert: join(folder, 'server.crt'),
    key: join(folder, 'server.key'),
    authority: join(folder, 'authority.crt'),
  };
}

/**
 * Makes one unless there is one, since a new one must be installed on every device again. The authority that
 * signs it has its key thrown away, so a tablet that trusts it trusts this server and can trust nothing else by it.
 */
export async function makeCertificate(dataDir: string, names: string[]): Promise<CertificateFiles> {
  const files = madeCertificateFiles(dataDir);
  if (existsSync(files.cert)) return files;
  // A day early, for a device whose clock is slow.
  const notBeforeDate = new Date(Date.now() - DAY_MS);
  const notAfterDate = new Date(Date.now() + LIFE_DAYS * DAY_MS);
  const shared = { keyType: 'ec', algorithm: 'sha256', notBeforeDate, notAfterDate } as const;
  const authority = await generate([{ name: 'commonName', value: `Munan at ${names[0]}` }], {
    ...shared,
    extensions: [
      { name: 'basicConstraints', cA: true, pathLenConstraint: 0, critical: true },
      { name: 'keyUsage', keyCertSign: true, critical: true },
    ],
  });
  const altNames = names.map((name) =>
    isIP(name) ? { type: ALT_NAME.ip, ip: name } : { type: ALT_NAME.dns, value: name },
  );
  const server = await generate([{ name: 'commonName', value: 'Munan' }], {
    ...shared,
    ca: { key: authority.private, cert: authority.cert },
    extensions: [
      { name: 'basicConstraints', cA: false, critical: true },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  await mkdir(join(files.cert, '..'), { recursive: true });
  await writeFile(files.authority, authority.cert);
  await writeFile(files.key, server.private, { mode: 0o600 });
  await writeFile(files.cert, server.cert);
  return files;
}
