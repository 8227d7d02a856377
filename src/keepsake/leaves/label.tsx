import type { ReactNode } from 'react';
import type { KeepsakePage } from '../../protocol/keepsake-page.ts';
import { useText } from '../language.ts';

/** What the museum says of the liberties that it took. In print it stands on the page that holds her words. */
export function Label({ host, className }: { host: KeepsakePage['host']; className: string }): ReactNode {
  return <p className={`label ${className}`}>{useText()(host.label)}</p>;
}
