import type { Attachment, Guest } from '../hosting/attachment.ts';
import { holdUpdates } from './safe-moment.ts';

/** Holds updates and downloads back while a visit lasts. Only the withdrawal of a fact reaches it. */
export function shieldVisit({ station }: Guest): Attachment {
  const { content, holdings } = station.exhibit;
  let releases: (() => void)[] = [];
  return {
    attach({ visit }): void {
      const retract = (): void => visit.retract(content.withdrawn);
      retract();
      releases = [content.onChange(retract), holdings.pause(), holdUpdates()];
    },
    detach(): void {
      for (const release of releases) release();
    },
  };
}
