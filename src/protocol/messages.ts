import { z } from 'zod';
import { languageSchema } from '../content/schema/scalars.ts';
import { floorReportSchema, orderSchema } from './floor-messages.ts';
import { wordingRequestSchema } from './wording-request-schema.ts';

/** Each headset has one socket, here. */
export const SOCKET_PATH = '/api/headset';
/** Answers `{"paired":true}` or false, so that an unpaired browser need not knock at the socket. */
export const PAIRED_PATH = '/paired.json';

/** The tiers that a headset reaches through the server, from the top. */
export const SERVER_TIERS = ['claude', 'venue'] as const;
export type ServerTier = (typeof SERVER_TIERS)[number];

/** Chosen by the headset, and echoed in each message that answers. */
const callSchema = z.uint32();

export const headsetMessageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('word'),
    call: callSchema,
    tier: z.enum(SERVER_TIERS).default('claude'),
    request: wordingRequestSchema,
  }),
  z.object({ type: z.literal('ping'), call: callSchema }),
  // Done if the tier is well.
  z.object({ type: z.literal('probe'), call: callSchema, tier: z.enum(SERVER_TIERS) }),
  // Of all the microphone frames since the last `forget`.
  z.object({ type: z.literal('recognise'), call: callSchema, language: languageSchema }),
  z.object({ type: z.literal('forget') }),
  // Answered with a clip frame.
  z.object({
    type: z.literal('voice'),
    call: callSchema,
    spoken: z.string().max(4000),
    language: languageSchema,
    personal: z.boolean(),
  }),
  // `late` if a deadline passed, and not because the visitor spoke.
  z.object({ type: z.literal('cancel'), call: callSchema, late: z.boolean().optional() }),
  z.object({ type: z.literal('floor'), report: floorReportSchema }),
]);
export type HeadsetMessage = z.infer<typeof headsetMessageSchema>;

const abilitiesSchema = z.object({
  /** It has a key, so a visitor is asked for consent even while Claude is down. */
  claude: z.boolean(),
  /** The tiers worth asking. */
  up: z.array(z.enum(SERVER_TIERS)),
  venuePicks: z.boolean(),
  scriptOnly: z.boolean(),
  hears: z.boolean(),
  speaks: z.boolean(),
});
/** What the server can do for a headset just now. */
export type Abilities = z.infer<typeof abilitiesSchema>;

export const serverMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('abilities'), abilities: abilitiesSchema }),
  z.object({ type: z.literal('order'), order: orderSchema }),
  // On connecting, and whenever either changes.
  z.object({ type: z.literal('content'), version: z.string(), withdrawn: z.array(z.string()) }),
  z.object({ type: z.literal('text'), call: callSchema, text: z.string() }),
  z.object({ type: z.literal('done'), call: callSchema }),
  z.object({ type: z.literal('failed'), call: callSchema, cause: z.string() }),
]);
export type ServerMessage = z.infer<typeof serverMessageSchema>;
export type ContentNews = Extract<ServerMessage, { type: 'content' }>;

/** Undefined unless the text is JSON that fits the schema. */
export function readMessage<Message>(schema: z.ZodType<Message>, text: string): Message | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
