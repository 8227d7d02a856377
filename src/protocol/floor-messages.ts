import { z } from 'zod';
import { ALERTS } from '../content/schema/rule.ts';
import { languageSchema } from '../content/schema/scalars.ts';
import { AUDIENCES, COURT_PRESETS, PHASES, STEPS } from '../content/schema/vocabulary.ts';
import { TIERS } from '../engine/narrate/line.ts';
import { mirrorFrameSchema } from './floor-mirror.ts';
import { gallerySettingsSchema } from './gallery-settings.ts';
import { typedCodeSchema } from './keepsake-ticket.ts';
import { sentIdSchema } from './sent-id-schema.ts';

/** The engine raises the first three, and the headset the others from what it sees. */
const FLOOR_ALERTS = [...ALERTS, 'stuck', 'quiet'] as const;
export type FloorAlert = (typeof FLOOR_ALERTS)[number];

/** On the start page; between visitors; at the questions; held for a group; with her. */
const HEADSET_STAGES = ['door', 'waiting', 'arriving', 'ready', 'visiting'] as const;
export type HeadsetStage = (typeof HEADSET_STAGES)[number];

/** Texts that every headset has in each of its languages. */
export const STOCK_TEXTS = ['coming', 'time', 'group', 'stay', 'take-off', 'closing'] as const;

export const FLOOR_LIMITS = { textLength: 160, captionLength: 400, alerts: 8 } as const;
/** A headset that is awake reports at least this often. */
export const HEARTBEAT_MS = 10_000;

const staffTextSchema = z.string().trim().max(FLOOR_LIMITS.textLength);

/** `text` is null where the visitor has not allowed it to be seen. It then never leaves the headset. */
const captionSchema = z.object({
  by: z.enum(['host', 'visitor']),
  text: z.string().max(FLOOR_LIMITS.captionLength).nullable(),
});
export type Caption = z.infer<typeof captionSchema>;

const visitStatusSchema = z.object({
  id: z.uuid(),
  phase: z.enum(PHASES),
  lesson: z.object({ activity: sentIdSchema, step: z.enum(STEPS) }).nullable(),
  lengthS: z.int().min(0).max(86_400),
  /** At most. Many visits end sooner. */
  leftS: z.int().min(0).max(86_400),
  tier: z.enum(TIERS),
  audience: z.enum(AUDIENCES),
  accessible: z.boolean(),
  canRewind: z.boolean(),
  /** She has stopped for a visitor in distress, and waits for staff. */
  isHeld: z.boolean(),
  sharing: z.enum(['hidden', 'asked', 'allowed', 'declined']),
  caption: captionSchema.nullable(),
});
export type VisitStatus = z.infer<typeof visitStatusSchema>;

const statusSchema = z.object({
  stage: z.enum(HEADSET_STAGES),
  language: languageSchema,
  /** The version of the content that it would speak from. */
  content: sentIdSchema,
  battery: z.object({ percent: z.int().min(0).max(100), isCharging: z.boolean() }).nullable(),
  isPaused: z.boolean(),
  isMuted: z.boolean(),
  /** What became of the latest text from staff. */
  text: z.enum(['shown', 'read', 'unread']).nullable(),
  visit: visitStatusSchema.nullable(),
  lastVisit: z.uuid().nullable(),
  /** The id of the latest `Booking` that a visit has used up. */
  usedBooking: z.uuid().nullable(),
  /** The latest, sent again and again, so that one raised with no server still arrives. */
  alerts: z.array(z.object({ id: z.uuid(), kind: z.enum(FLOOR_ALERTS) })).max(FLOOR_LIMITS.alerts),
});
export type HeadsetStatus = z.infer<typeof statusSchema>;

/** From a headset. It names no headset: the socket says whose it is. */
export const floorReportSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('status'), status: statusSchema }),
  z.object({ kind: z.literal('mirror'), frame: mirrorFrameSchema }),
]);
export type FloorReport = z.infer<typeof floorReportSchema>;

/** What staff have answered for one headset's next visitor. The headset asks whatever is left out. */
export const bookingSchema = z
  .strictObject({
    language: languageSchema.optional(),
    audience: z.enum(AUDIENCES).optional(),
    accessible: z.boolean().optional(),
    wantsSound: z.boolean().optional(),
    minutes: z.int().min(3).max(30).optional(),
    /** From the keepsake of a visitor who has been before. */
    returnCode: typedCodeSchema.optional(),
    /** A guardian's two consents, for a visitor under 14. */
    guardian: z.strictObject({ maySend: z.boolean(), mayKeep: z.boolean() }).optional(),
  })
  .refine(({ guardian, audience }) => !guardian || audience === 'child', 'a guardian consents for a child');
export type Booking = z.infer<typeof bookingSchema>;

/** What staff have set for every headset. */
export const galleryOrdersSchema = z.strictObject({
  halt: z.enum(['none', 'pause', 'evacuate']),
  /** Directions shown under the evacuation message, by language. */
  directions: z.record(languageSchema, staffTextSchema).refine((each) => Object.keys(each).length <= 8),
  /** The one activity of a six-minute visit, or null for the whole visit. */
  shortVisit: sentIdSchema.nullable(),
  /** Visitors who have answered the questions wait to be started together. */
  holdsForGroup: z.boolean(),
});
export type GalleryOrders = z.infer<typeof galleryOrdersSchema>;

export const NO_GALLERY_ORDERS: GalleryOrders = {
  halt: 'none',
  directions: {},
  shortVisit: null,
  holdsForGroup: false,
};

/** What a visitor is told of how long things are kept. */
export const retentionSchema = gallerySettingsSchema.pick({ linesDays: true, visitDays: true });
export type Retention = z.infer<typeof retentionSchema>;

const standingSchema = z.object({
  retention: retentionSchema,
  gallery: galleryOrdersSchema,
  court: z.enum(COURT_PRESETS),
  scriptOnly: z.boolean(),
  booking: z.object({ id: z.uuid(), answers: bookingSchema }).nullable(),
  /** Somebody has the mirror open. */
  isWatched: z.boolean(),
});
/** All that holds for one headset until it is changed. It is sent whole, after a first status and on each change. */
export type Standing = z.infer<typeof standingSchema>;

const PLAIN_COMMANDS = [
  'start',
  'start-now',
  'pause',
  'resume',
  'mute',
  'unmute',
  'skip',
  'rewind',
  'recentre',
  'end',
  'next',
  'ask-to-share',
] as const;
export type PlainCommand = (typeof PLAIN_COMMANDS)[number];

/** What is done once, to the visitor who is there now. */
export const commandSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(PLAIN_COMMANDS) }),
  z.object({ kind: z.literal('language'), language: languageSchema }),
  z.object({ kind: z.literal('stock-text'), text: z.enum(STOCK_TEXTS) }),
  z.object({ kind: z.literal('text'), text: staffTextSchema.min(1) }),
]);
export type Command = z.infer<typeof commandSchema>;

/** To a headset. */
export const orderSchema = z.discriminatedUnion('kind', [
  ...commandSchema.options,
  z.object({ kind: z.literal('standing'), standing: standingSchema }),
]);
export type Order = z.infer<typeof orderSchema>;
