import type { Notice } from '../../engine/visit/notice.ts';
import type { Link } from './link.ts';

/** Passes on what staff and curators need to know of a visit, and none of the visitor's words. */
export function tellServer(link: Link, notice: Notice): void {
  if (notice.type === 'alert') link.send(notice);
}
