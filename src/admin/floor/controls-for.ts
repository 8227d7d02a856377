import type { FloorCard, FloorGallery } from '../../protocol/floor.ts';
import type { PlainCommand } from '../../protocol/floor-messages.ts';

export type Control = PlainCommand | 'cleaned' | 'book' | 'bookNext' | 'text' | 'mirror' | 'keepsake';

/** Only what would do something now, the likeliest first. */
export function controlsFor(
  { connection, status, needsCleaning }: FloorCard,
  { halt }: FloorGallery,
): Control[] {
  const cleaning = needsCleaning && 'cleaned';
  const keepsake = !!status?.lastVisit && 'keepsake';
  if (connection !== 'live' || !status || status.stage === 'door') return present(cleaning, 'book', keepsake);
  if (status.stage === 'waiting')
    return present(
      cleaning,
      needsCleaning && keepsake,
      'book',
      'start',
      !needsCleaning && keepsake,
      'text',
      'mirror',
    );

  const { visit, isPaused, isMuted } = status;
  // One headset cannot be resumed out of a pause of the whole gallery.
  const pausing = halt === 'none' && (isPaused || visit?.isHeld ? 'resume' : 'pause');
  if (!visit) {
    const first: (Control | false)[] = isPaused ? [pausing, 'book'] : ['book', 'start-now', pausing];
    return present(...first, cleaning, 'recentre', 'text', 'mirror', keepsake, 'next');
  }
  const goesOn = visit.phase !== 'closing';
  return present(
    pausing,
    isMuted ? 'unmute' : 'mute',
    'text',
    'recentre',
    goesOn && 'skip',
    visit.canRewind && 'rewind',
    'mirror',
    visit.sharing === 'hidden' && 'ask-to-share',
    goesOn && 'end',
    'next',
    'bookNext',
    keepsake,
  );
}

function present(...controls: (Control | false)[]): Control[] {
  return controls.filter((control) => control !== false);
}
