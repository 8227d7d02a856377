import { lazy, type ReactNode, Suspense, useCallback, useRef, useState } from 'react';
import { Link, useLocation, useRoute } from 'wouter';
import { SlipDialog } from '../keepsakes/slip-dialog.tsx';
import { useWords } from '../shell/language.ts';
import { AlertBar } from './alert-bar.tsx';
import { BookingDialog } from './booking-dialog.tsx';
import { ControlsDialog } from './controls-dialog.tsx';
import { EvacuationDialog } from './evacuation-dialog.tsx';
import { GalleryBar } from './gallery-bar.tsx';
import { GroupDialog } from './group-dialog.tsx';
import { type Density, HeadsetCard } from './headset-card.tsx';
import type { Open, Opening } from './opening.ts';
import { Summary } from './summary.tsx';
import { TextDialog } from './text-dialog.tsx';
import { type Floor, useFloor } from './use-floor.ts';
import { useWakeLock } from './use-wake-lock.ts';
import { WORDS } from './words.ts';
import '../keepsakes/keepsakes.css';
import './floor-page.css';
import './floor-card.css';
import './floor-density.css';
import './floor-dialog.css';

const MirrorDialog = lazy(() => import('./mirror/mirror-dialog.tsx'));

/** Cards show minutes, so they need the time no oftener. */
const CARD_TICK_MS = 10_000;

export default function FloorPage(): ReactNode {
  const words = useWords(WORDS);
  const floor = useFloor();
  useWakeLock();
  return (
    <div className="page floor">
      <div className="row spread">
        <h1>{words.title}</h1>
        {floor ? <Summary floor={floor} /> : <p className="muted">{words.connecting}</p>}
      </div>
      {floor?.isLive === false && (
        <p className="notice bad" role="alert">
          {words.cutOff}
        </p>
      )}
      {floor && <Headsets floor={floor} />}
    </div>
  );
}

function Headsets({ floor }: { floor: Floor }): ReactNode {
  const words = useWords(WORDS);
  const [opening, setOpening] = useState<Opening>();
  const opener = useRef<Element>(null);
  const [, navigate] = useLocation();
  const [, mirrored] = useRoute('/mirror/:id');
  const open: Open = useCallback((wanted) => {
    if (!document.activeElement?.closest('dialog')) opener.current = document.activeElement;
    setOpening(wanted);
  }, []);
  // A dialog that is taken away, and not closed, does not give the focus back by itself.
  const close = (): void => {
    setOpening(undefined);
    requestAnimationFrame(() => opener.current instanceof HTMLElement && opener.current.focus());
  };
  const { cards, gallery } = floor;
  const density = densityFor(cards.length);
  const nowMs = floor.nowMs - (floor.nowMs % CARD_TICK_MS);
  const watched = cards.find(({ id }) => String(id) === mirrored?.id);
  return (
    <>
      <GalleryBar floor={floor} open={open} />
      <div className="floor-cards" data-density={density}>
        {cards.map((card) => (
          <HeadsetCard
            key={card.id}
            card={card}
            gallery={gallery}
            nowMs={nowMs}
            density={density}
            open={open}
          />
        ))}
      </div>
      {cards.length === 0 && (
        <div className="card floor-empty">
          <h2>{words.empty.title}</h2>
          <Link className="button primary" href="~/setup">
            {words.empty.action}
          </Link>
        </div>
      )}
      <AlertBar floor={floor} />
      {opening && !watched && <OpenDialog opening={opening} floor={floor} open={open} onClose={close} />}
      <Suspense>{watched && <MirrorDialog card={watched} onClose={() => navigate('/')} />}</Suspense>
    </>
  );
}

interface DialogProps {
  opening: Opening;
  floor: Floor;
  open: Open;
  onClose(): void;
}

function OpenDialog({ opening, floor, open, onClose }: DialogProps): ReactNode {
  const { gallery, cards } = floor;
  const card = cards.find(({ id }) => 'headset' in opening && id === opening.headset);
  switch (opening.dialog) {
    case 'controls':
      return card && <ControlsDialog card={card} floor={floor} open={open} onClose={onClose} />;
    case 'booking':
      return card && <BookingDialog card={card} gallery={gallery} onClose={onClose} />;
    case 'text':
      return card && <TextDialog card={card} onClose={onClose} />;
    case 'keepsake':
      return <SlipDialog visitId={opening.visit} onClose={onClose} />;
    case 'group':
      return <GroupDialog floor={floor} onClose={onClose} />;
    case 'evacuation':
      return <EvacuationDialog gallery={gallery} onClose={onClose} />;
    default:
      return opening satisfies never;
  }
}

function densityFor(headsets: number): Density {
  if (headsets <= 2) return 'roomy';
  return headsets <= 12 ? 'usual' : 'tight';
}
