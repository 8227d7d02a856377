import { DAY_MS } from '../../protocol/days.ts';
import { type CertificateFiles, readCertificate } from '../../server/https/read-certificate.ts';
import type { Finding } from './finding.ts';

const WARN_FROM_DAYS = 21;

export async function checkCertificate(
  files: CertificateFiles | undefined,
  ownAddress: string,
  nowMs: number,
): Promise<Finding> {
  const check = 'certificate';
  if (!files) {
    const remedy = 'For Wi-Fi, serve with --cert and --key, or with --https.';
    return { check, result: 'limited', detail: 'none, so a headset needs USB and `adb reverse`', remedy };
  }
  const { details, names } = await readCertificate(files);
  const daysLeft = Math.floor((Date.parse(details.validTo) - nowMs) / DAY_MS);
  const detail = `for ${names.join(', ')}, until ${details.validTo}`;
  const renew = files.authority
    ? "Delete the data folder's certificate/, start again, and install the new authority on each device."
    : 'Renew it. The server takes up the new files within the hour.';
  if (daysLeft < 0 || nowMs < Date.parse(details.validFrom))
    return {
      check,
      result: 'failed',
      detail: `valid only from ${details.validFrom} to ${details.validTo}`,
      remedy: renew,
    };
  if (files.authority && !names.includes(ownAddress))
    return {
      check,
      result: 'failed',
      detail: `${detail}, but this machine is now ${ownAddress}`,
      remedy: renew,
    };
  if (daysLeft < WARN_FROM_DAYS) return { check, result: 'limited', detail, remedy: renew };
  if (!files.authority) return { check, result: 'ok', detail };
  const remedy = 'A device starts with no server only if it trusts /authority.crt; see docs/install.md.';
  return { check, result: 'limited', detail: `made here ${detail}`, remedy };
}
