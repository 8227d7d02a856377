import { xrStore } from '../xr/xr-store.ts';

/** How long nobody must have touched the page: at the start page, and once visitors are being received. */
const QUIET_MS = { atDoor: 5000, inside: 5 * 60_000 };

let quietMs = QUIET_MS.atDoor;
let usedAtMs = 0;
let holds = 0;

export function noteUse(): void {
  usedAtMs = Date.now();
}

export function noteEntry(): void {
  quietMs = QUIET_MS.inside;
  noteUse();
}

/** No moment is safe until the returned call is made. */
export function holdUpdates(): () => void {
  holds++;
  return () => {
    holds--;
    noteUse();
  };
}

/** Whether the page could be reloaded without anybody minding. Only a press can open an XR session again. */
export function isSafeMoment(): boolean {
  return holds === 0 && !xrStore.getState().session && Date.now() - usedAtMs >= quietMs;
}
