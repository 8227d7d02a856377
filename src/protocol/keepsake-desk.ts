import type { Language, Text } from '../content/schema/scalars.ts';
import type { Returning } from '../engine/memory/acquaintance.ts';
import type { MoodMoment } from './keepsake-record.ts';
import type { Ticket } from './keepsake-ticket.ts';

export const HEADSET_KEEPSAKES_PATH = '/api/headset/keepsakes';
export const STAFF_KEEPSAKES_PATH = '/api/staff/keepsakes';

/** A slip opens everything of a visitor's, so staff can fetch one only this long after the visit. */
export const SLIP_DAYS = 3;

/** Where a phone reaches keepsakes, or null if the museum has named no such address. */
export interface KeepsakeAddress {
  origin: string | null;
}

/** What a headset gets for a visitor's code. */
export interface Recognition {
  ticket: Ticket;
  returning: Returning;
  rememberedTexts: string[];
}

/** A row of the staff's list. It holds nothing that the visitor said, and opens nothing. */
export interface ListedKeepsake {
  visitId: string;
  headset: string;
  beganAtMs: number;
  isUnderWay: boolean;
  isReturn: boolean;
  hasUnreadChapter: boolean;
}

export interface KeepsakeList extends KeepsakeAddress {
  /** Every headset that has a keepsake in these days. */
  headsets: { id: number; name: string }[];
  /** The latest first. */
  keepsakes: ListedKeepsake[];
  hasMore: boolean;
}

export interface Slip extends KeepsakeAddress {
  ticket: Ticket;
  host: Text;
  headset: string;
  beganAtMs: number;
  expiresAtMs: number;
  timeZone: string;
  language: Language;
}

/** `mean` is null where nobody answered. */
export type MoodTally = Record<MoodMoment, { count: number; mean: number | null }>;

/** Monday to Sunday, in the venue's days. */
export interface MoodWeek {
  days: (MoodTally & { day: string })[];
  whole: MoodTally;
  /** Of the visitors who answered both times in one day. */
  shifts: { better: number; same: number; worse: number };
  before: string;
  /** Null in the present week. */
  after: string | null;
}
