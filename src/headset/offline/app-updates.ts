import { SERVICE_WORKER_FILE } from './cache-names.ts';
import { isPaired } from './pairing.ts';
import { isSafeMoment, noteUse } from './safe-moment.ts';
import { isAnyVisitUnderWay } from './visit-locks.ts';

const LOOK_FOR_MOMENT_MS = 1000;
const ASK_SERVER_MS = 5 * 60_000;

let isReloadDue = false;

export function reloadWhenSafe(): void {
  isReloadDue = true;
}

/**
 * Installs the service worker in a paired browser, and removes it from any other. A new app is fetched
 * beside the old one, and takes over, with a reload, only at a safe moment at which no other tab has a visit.
 */
export async function keepAppCurrent(): Promise<void> {
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, noteUse);
  let registration: ServiceWorkerRegistration | undefined;
  setInterval(async () => {
    if (isReloadDue && isSafeMoment()) location.reload();
    else if (registration?.waiting && !(await isAnyVisitUnderWay()) && isSafeMoment())
      registration.waiting?.postMessage('take over');
  }, LOOK_FOR_MOMENT_MS);

  // A page that is not secure has neither.
  const { serviceWorker } = navigator;
  if (!serviceWorker || !globalThis.caches) return;
  if (!(await isPaired())) return forgetEverything();

  // The first worker to take charge brings the same app that is running.
  let hasWorker = (await serviceWorker.getRegistration())?.active != null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (hasWorker) reloadWhenSafe();
    hasWorker = true;
  });

  async function install(): Promise<void> {
    registration = await serviceWorker.register(`/${SERVICE_WORKER_FILE}`);
    await registration.update();
  }
  // It fails with no server, and behind a certificate that is not trusted, which the device check explains.
  const tryInstalling = (): Promise<void> => install().catch(() => {});
  setInterval(tryInstalling, ASK_SERVER_MS);
  await tryInstalling();
}

/** All but the outbox, which is delivered if the headset is paired again. */
async function forgetEverything(): Promise<void> {
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  for (const name of await caches.keys()) if (/^(munan|workbox)-/.test(name)) await caches.delete(name);
}
