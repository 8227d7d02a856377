import { z } from 'zod';
import { COURT_PRESETS } from '../content/schema/vocabulary.ts';
import { KEEPSAKE_PAGE_PATH } from './keepsake-page.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    return !!new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    return false;
  }
}

/** It may be pasted from a browser's address bar. The page cannot be served under any other path. */
const originSchema = z
  .url({ protocol: /^https?$/, abort: true })
  .max(200)
  .transform((address) => new URL(address))
  .refine(
    ({ pathname }) => ['/', KEEPSAKE_PAGE_PATH].includes(pathname.replace(/\/?$/, '/')),
    'must have no path, such as https://keepsake.museum.example',
  )
  .transform(({ origin }) => origin);

export const gallerySettingsSchema = z.strictObject({
  /** Decides where one day ends, for reports and for Claude's cap. */
  timeZone: z.string().max(60).refine(isTimeZone, 'is not a time zone, such as Asia/Seoul'),
  /** She speaks the curator's lines alone. */
  scriptOnly: z.boolean(),
  /** Null for no cap. */
  dailyCapUsd: z.number().min(0).max(100_000).nullable(),
  /** How long her lines are kept, for complaints, when the visitor did not let their words be kept. */
  linesDays: z.int().min(1).max(30),
  /** How long anything else of one visit is kept, its keepsake included. */
  visitDays: z.int().min(1).max(730),
  auditDays: z.int().min(30).max(3650),
  /** Where a phone reaches keepsakes. Null for this server's own address. */
  keepsakeOrigin: originSchema.nullable(),
  court: z.enum(COURT_PRESETS),
});
export type GallerySettings = z.infer<typeof gallerySettingsSchema>;

/** The part that attendants change during a day. The rest is an administrator's. */
export const floorSettingsSchema = gallerySettingsSchema.pick({ scriptOnly: true, court: true }).partial();
