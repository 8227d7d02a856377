import type { Link } from './link.ts';

const KEY = 'munan-script-only';

/** Staff who have silenced the models mean it to hold through an outage and a reload. */
export function rememberScriptOnly(link: Link): void {
  link.onStatus(({ connected, scriptOnly }) => {
    if (!connected) return;
    if (scriptOnly) localStorage.setItem(KEY, '1');
    else localStorage.removeItem(KEY);
  });
}

export function wasScriptOnly(): boolean {
  return localStorage.getItem(KEY) !== null;
}
