import { it } from 'vitest';
import { expectNoLossOverKills } from './kill-loop.ts';

it('holds each acknowledged record once after a kill', () => expectNoLossOverKills(1), 180_000);
