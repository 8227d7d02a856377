import type { Sending } from '../request.ts';

/** Asks the server for a change to the keepsake, and shows the page as it then is. */
export type Change = (path: string, sending: Sending) => Promise<void>;
