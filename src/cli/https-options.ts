import { resolve } from 'node:path';
import { madeCertificateFiles } from '../server/https/make-certificate.ts';
import type { CertificateFiles } from '../server/https/read-certificate.ts';
import { type DataOptions, dataDirOf, UsageError } from './options.ts';

export interface HttpsOptions extends DataOptions {
  https?: boolean;
  cert?: string;
  key?: string;
}

/** The museum's certificate, or where the made one is or will be. */
export function certificateFilesOf(options: HttpsOptions): CertificateFiles | undefined {
  const { cert, key } = options;
  if (cert && key) return { cert: resolve(cert), key: resolve(key) };
  if (cert || key) throw new UsageError('--cert and --key go together.');
  return options.https ? madeCertificateFiles(dataDirOf(options)) : undefined;
}
