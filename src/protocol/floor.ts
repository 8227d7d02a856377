import { z } from 'zod';
import type { Language } from '../content/schema/scalars.ts';
import {
  type Booking,
  commandSchema,
  type FloorAlert,
  type GalleryOrders,
  galleryOrdersSchema,
  type HeadsetStatus,
} from './floor-messages.ts';
import { floorSettingsSchema, type GallerySettings } from './gallery-settings.ts';

/** The staff's socket, and the root of their routes. */
export const FLOOR_PATH = '/api/staff/floor';
export const SHORT_VISIT_MINUTES = 6;
/** The staff's socket is never silent for longer, so that a tablet can tell a dead one. */
export const FLOOR_PULSE_MS = 5000;

export const commandRequestSchema = z.strictObject({
  headsets: z.array(z.int()).min(1).max(1000),
  command: commandSchema,
});

export interface CommandReceipt {
  /** The headsets that were not connected. A command is never kept for later. */
  missed: number[];
}

export const galleryChangeSchema = galleryOrdersSchema.partial().extend(floorSettingsSchema.shape);
export type GalleryChange = z.infer<typeof galleryChangeSchema>;

export interface OpenAlert {
  id: string;
  kind: FloorAlert;
  atMs: number;
}

/** One headset as staff see it. Times are the server's. */
export interface FloorCard {
  id: number;
  name: string;
  /** `asleep` has its socket but has stopped reporting. */
  connection: 'live' | 'asleep' | 'lost';
  /** The latest that it sent, or null if it has sent none since the server started. */
  status: Omit<HeadsetStatus, 'alerts' | 'usedBooking'> | null;
  statusAtMs: number;
  alerts: OpenAlert[];
  booking: Booking | null;
  needsCleaning: boolean;
  hasStaleContent: boolean;
}

export interface FloorGallery
  extends GalleryOrders,
    Pick<GallerySettings, 'scriptOnly' | 'court' | 'timeZone'> {
  languages: Language[];
  activities: { id: string; title: Record<Language, string> }[];
  wholeVisitMinutes: number;
}

/** To a tablet. The first holds every card, and each later one those that changed. */
export interface FloorUpdate {
  nowMs: number;
  gallery: FloorGallery;
  isWhole: boolean;
  cards: FloorCard[];
}
