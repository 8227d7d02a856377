import { z } from 'zod';
import { GESTURES, MOODS } from '../content/schema/vocabulary.ts';

export const MIRROR_FRAME_MS = 100;
export const MIRROR_LIMITS = { props: 60, sheets: 6, marksPerFrame: 150 } as const;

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

/** One moment of what a visitor sees, as poses. No picture, sound or word of theirs is in it. */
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
  props: z
    .array(z.object({ id: z.int(), name: z.string().max(40), place: placeSchema }))
    .max(MIRROR_LIMITS.props),
});
export type MirrorFrame = z.infer<typeof mirrorFrameSchema>;
