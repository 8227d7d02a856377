import {
  DEVICE_REPORT_FORMAT,
  DEVICE_REPORT_PATH,
  type DeviceReport,
  deviceReportSchema,
} from '../../protocol/device-report.ts';
import { readMessage } from '../../protocol/messages.ts';
import { wasPaired } from '../offline/pairing.ts';

export type Findings = DeviceReport['findings'];

const KEY = 'munan-device-report';
const PATIENCE_MS = 5000;

let lastSent: string | undefined;

/** Undefined if this headset has never been checked. */
export function loadFindings(): Findings | undefined {
  return readMessage(deviceReportSchema, localStorage.getItem(KEY) ?? '')?.findings;
}

/** Keeps them in a paired headset and reports them. Resolves with whether the server has them. */
export async function saveFindings(findings: Findings): Promise<boolean> {
  if (!wasPaired()) return false;
  const report: DeviceReport = { format: DEVICE_REPORT_FORMAT, browser: navigator.userAgent, findings };
  const body = JSON.stringify(report);
  if (body === lastSent) return true;
  try {
    localStorage.setItem(KEY, body);
    const { ok } = await fetch(DEVICE_REPORT_PATH, {
      method: 'PUT',
      headers: { 'content-type': 'application/json' },
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (ok) lastSent = body;
    return ok;
  } catch {
    return false;
  }
}
