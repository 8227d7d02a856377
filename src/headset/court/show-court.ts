import type { Attachment, Guest } from '../hosting/attachment.ts';
import { CourtScene } from './court-scene.ts';

export function showCourt({ station }: Guest): Attachment {
  let scene: CourtScene | undefined;
  let stopWatching: (() => void) | undefined;
  return {
    attach({ visit, sound }): void {
      scene = new CourtScene(station, visit.state, sound);
      stopWatching = visit.onEvent(() => scene?.show(visit.state));
    },
    update(deltaS): void {
      scene?.update(deltaS);
    },
    detach(): void {
      stopWatching?.();
      scene?.dispose();
    },
  };
}
