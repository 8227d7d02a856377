import { useCallback, useEffect, useState } from 'react';
import type { Pack } from '../../content/pack.ts';
import { findingOf } from './finding-of.ts';
import { standingChecks } from './standing-checks.ts';
import { type Findings, loadFindings, saveFindings } from './stored-findings.ts';

const LOOK_AGAIN_MS = 2000;

export interface Checking {
  findings: Findings;
  find(found: Findings): void;
  /** The server has these very findings. */
  isReported: boolean;
}

/** What is known of this headset. The standing checks repeat, except while `isMeasuring`. */
export function useFindings(pack: Pack | undefined, isMeasuring: boolean): Checking {
  const [findings, setFindings] = useState(() => loadFindings() ?? {});
  const [isReported, setReported] = useState(false);
  const find = useCallback((found: Findings) => setFindings((known) => ({ ...known, ...found })), []);

  useEffect(() => {
    void navigator.xr
      ?.isSessionSupported('immersive-vr')
      .catch(() => false)
      .then((isSupported) => {
        if (!isSupported) find({ xr: findingOf({ 'no-xr': true }) });
      });
    if (!navigator.xr) find({ xr: findingOf({ 'not-secure': !isSecureContext, 'no-xr': isSecureContext }) });
  }, [find]);

  useEffect(() => {
    if (isMeasuring) return;
    const leaving = new AbortController();
    async function look(): Promise<void> {
      while (!leaving.signal.aborted) {
        const found = await standingChecks(pack);
        if (!leaving.signal.aborted) find(found);
        await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
      }
    }
    void look();
    return () => leaving.abort();
  }, [pack, isMeasuring, find]);

  useEffect(() => void saveFindings(findings).then(setReported), [findings]);
  return { findings, find, isReported };
}
