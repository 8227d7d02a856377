import { SOCKET_PATH } from '../../protocol/messages.ts';
import { isPaired } from '../offline/pairing.ts';
import { Link } from './link.ts';
import { rememberScriptOnly } from './script-only.ts';

export type { Link };

/** Returns at once. In a browser that is not paired, the link simply never connects. */
export function openLink(): Link {
  const link = new Link();
  rememberScriptOnly(link);
  const url = `${location.origin.replace(/^http/, 'ws')}${SOCKET_PATH}`;
  void isPaired().then((paired) => paired && link.connect(url));
  return link;
}
