import { lazy, type ReactNode, Suspense, useCallback, useState } from 'react';
import type { Language } from '../../content/schema/scalars.ts';
import { DEVICE_CHECK_PATH } from '../../protocol/device-report.ts';
import { receiveVisitors } from '../hosting/receive-visitors.ts';
import { noteEntry } from '../offline/safe-moment.ts';
import { xrStore } from '../xr/xr-store.ts';
import { Stage } from './stage.tsx';
import { StartPage } from './start-page.tsx';
import { useLoading } from './use-loading.ts';
import { VisitPage } from './visit-page.tsx';

const CheckPage = lazy(() => import('../device-check/check-page.tsx'));

export function App(): ReactNode {
  const loading = useLoading();
  const { station } = loading;
  const [isDrawn, setDrawn] = useState(false);
  const [hasEntered, setEntered] = useState(false);
  const onDrawn = useCallback(() => setDrawn(true), []);

  async function enter(
    inHeadset: boolean,
    language: Language,
    microphone: MediaStream | null,
  ): Promise<void> {
    if (!station) return;
    if (inHeadset) await xrStore.enterVR();
    station.pointers.immersive = inHeadset;
    noteEntry();
    setEntered(true);
    void receiveVisitors(station, { context: new AudioContext(), microphone }, language);
  }

  function page(): ReactNode {
    if (location.pathname === DEVICE_CHECK_PATH) return <CheckPage loading={loading} isReady={isDrawn} />;
    if (station && hasEntered) return <VisitPage station={station} />;
    return <StartPage loading={loading} isReady={isDrawn} enter={enter} />;
  }

  return (
    <div className={hasEntered ? 'app' : 'app at-door'}>
      <div className="stage">{station && <Stage station={station} onDrawn={onDrawn} />}</div>
      <Suspense>{page()}</Suspense>
    </div>
  );
}
