import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileError } from '../../models/file-error.ts';

/** Paths of PEM files. */
export interface CertificateFiles {
  cert: string;
  key: string;
  /** Only for a made certificate: what a device installs in order to trust it. */
  authority?: string;
}

export interface Certificate {
  pem: { cert: string; key: string };
  details: X509Certificate;
  /** The hosts that it is for. */
  names: string[];
}

export async function readCertificate(files: CertificateFiles): Promise<Certificate> {
  const [cert, details] = await readPem(files.cert, 'a certificate', (pem) => new X509Certificate(pem));
  const [key, privateKey] = await readPem(files.key, 'a private key with no passphrase', createPrivateKey);
  if (!details.checkPrivateKey(privateKey)) throw fileError(files.key, `is not the key of ${files.cert}`);
  const names = (details.subjectAltName ?? '')
    .split(', ')
    .flatMap((entry) => entry.match(/^(?:DNS|IP Address):(.+)/)?.[1] ?? []);
  return { pem: { cert, key }, details, names };
}

async function readPem<Parsed>(
  path: string,
  what: string,
  parse: (pem: string) => Parsed,
): Promise<[string, Parsed]> {
  try {
    const pem = new TextDecoder().decode(await readFile(path));
    return [pem, parse(pem)];
  } catch (error) {
    throw fileError(path, `must be ${what}, in PEM form: ${(error as Error).message}`);
  }
}
