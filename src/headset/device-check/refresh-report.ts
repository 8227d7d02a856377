import type { Pack } from '../../content/pack.ts';
import { standingChecks } from './standing-checks.ts';
import { loadFindings, saveFindings } from './stored-findings.ts';

/** Staff leave the check while downloads go on, so a headset that was checked reports again by itself. */
export async function refreshReport(pack: Pack): Promise<void> {
  if (!loadFindings()) return;
  const standing = await standingChecks(pack);
  await saveFindings({ ...loadFindings(), ...standing });
}
