import { z } from 'zod';
import { GESTURES, MOODS } from '../content/schema/vocabulary.ts';

export const MIRROR_FRAME_MS = 100;
export const MIRROR_LIMITS = { things: 80, marksPerFrame: 150, letterParts: 12, partLength: 400 } as const;

const numberSchema = z.number().min(-1e5).max(1e5);
const pointSchema = z.array(numberSchema).length(3);
/** A position in the room's axes, then a quaternion. */
const poseSchema = z.array(numberSchema).length(7);
/** The same, then a scale along each axis. */
const placeSchema = z.array(numberSchema).length(10);

const reachSchema = z.object({
  grip: z.enum(['rest', 'brush', 'cup', 'handle', 'flat', 'point']),
  pose: poseSchema,
  radiusM: numberSchema,
});

/** Twelve numbers to a mark, as `Ink` holds them. */
const marksSchema = z.array(numberSchema).max(12 * MIRROR_LIMITS.marksPerFrame);
const partSchema = z.object({
  text: z.string().max(MIRROR_LIMITS.partLength),
  isBlank: z.boolean().optional(),
});

const lookSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('prop'), name: z.string().max(40) }),
  z.object({ kind: z.literal('paper') }),
  z.object({ kind: z.literal('scroll'), widthM: numberSchema, heightM: numberSchema }),
  z.object({
    kind: z.literal('glyph'),
    character: z.string().max(4),
    written: numberSchema,
    pattern: numberSchema,
    guideBeat: numberSchema,
  }),
  /** The marks from `from` on, which are the last that the sheet has so far. */
  z.object({ kind: z.literal('ink'), from: z.int().min(0), marks: marksSchema, nowS: numberSchema }),
  /** The visitor's own has no parts unless they have allowed it. */
  z.object({
    kind: z.literal('letter'),
    parts: z.array(partSchema).max(MIRROR_LIMITS.letterParts),
    flapsRad: z.array(numberSchema).length(2),
    firstSide: numberSchema,
    /** The two boxes that hide what is still unwritten. */
    unwritten: z.array(numberSchema).length(8),
  }),
]);
export type Look = z.infer<typeof lookSchema>;

/** One moment of what a visitor sees, as poses. It holds no picture and no sound. */
export const mirrorFrameSchema = z.object({
  head: poseSchema,
  hands: z.array(pointSchema).max(2),
  host: z.object({
    attitude: z.enum(['idle', 'listening', 'thinking', 'speaking']),
    mood: z.enum(MOODS),
    attention: pointSchema.nullable(),
    mouth: z.array(numberSchema).length(6),
    left: reachSchema,
    right: reachSchema,
    turnRad: numberSchema,
    bow: numberSchema,
    /** One that she has begun since the frame before. */
    gesture: z.enum(GESTURES).nullable(),
  }),
  things: z
    .array(z.object({ id: z.string().max(20), place: placeSchema, look: lookSchema }))
    .max(MIRROR_LIMITS.things),
});
export type MirrorFrame = z.infer<typeof mirrorFrameSchema>;
