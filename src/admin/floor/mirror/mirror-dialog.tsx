import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { FloorCard } from '../../../protocol/floor.ts';
import { Dialog } from '../../shell/dialog.tsx';
import { useWords } from '../../shell/language.ts';
import { CaptionText } from '../caption-text.tsx';
import { stateOf } from '../card-state.ts';
import { WORDS } from '../words.ts';
import { showMirror } from './show-mirror.ts';
import './mirror-dialog.css';

/** For companions. It fills the screen, and has none of the staff's controls. */
export default function MirrorDialog({ card, onClose }: { card: FloorCard; onClose(): void }): ReactNode {
  const words = useWords(WORDS);
  const frame = useRef<HTMLDivElement>(null);
  const [picture, setPicture] = useState<'loading' | 'shown' | 'failed'>('loading');
  useEffect(() => {
    const closed = new AbortController();
    if (frame.current) {
      showMirror(frame.current, card.id, closed.signal).then(
        () => setPicture('shown'),
        () => setPicture('failed'),
      );
    }
    return () => closed.abort();
  }, [card.id]);

  const state = stateOf(card);
  const caption = card.status?.visit?.caption;
  const notes = {
    loading: words.connecting,
    failed: words.mirror.failed,
    shown: state !== 'visiting' && words.states[state],
  };
  const line =
    notes[picture] ||
    (card.status && caption && <CaptionText caption={caption} language={card.status.language} />);
  return (
    <Dialog title={words.mirror.title(words.headset(card.name))} className="floor-mirror" onClose={onClose}>
      <div ref={frame} className="floor-mirror-frame" role="img" aria-label={words.mirror.view} />
      {line && <p>{line}</p>}
    </Dialog>
  );
}
