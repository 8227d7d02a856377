import type { Finding } from '../../protocol/device-report.ts';
import type { Station } from '../station/station.ts';
import { xrStore } from '../xr/xr-store.ts';
import { findingOf } from './finding-of.ts';
import { weighFrames } from './weigh-frames.ts';

/** The first frames of a session place the room and upload its textures. */
const SETTLE_MS = 2000;
/** Chrome does not tell a headset's rate. A screen is held to less, since nobody sickens on one. */
const TARGET_HZ = { headset: 72, screen: 30 };
/** A browser that has drawn nothing for this long is not going to. */
const STALLED_MS = 15_000;

export interface RoomMeasure<Result> {
  /** Undefined on a screen. */
  xr: Finding | undefined;
  frames: Finding;
  result: Result;
}

export class XrRefusal extends Error {}

/** Resolves once the room has been drawn for so long. The page's own timers may stand still in a session. */
export type DrawFor = (ms: number) => Promise<void>;

/**
 * Enters the real room, in the headset if there is one, and times its frames while `work` goes on.
 * Call it from a press. It resolves with undefined if the wearer leaves first.
 */
export async function measureInRoom<Result>(
  station: Station,
  inHeadset: boolean,
  work: (drawFor: DrawFor) => Promise<Result>,
): Promise<RoomMeasure<Result> | undefined> {
  const session = inHeadset ? await enterHeadset() : undefined;
  const resumeFilling = station.exhibit.holdings.pause();
  const framesMs: number[] = [];
  let lastMs = performance.now();
  station.eachFrame = () => {
    const nowMs = performance.now();
    framesMs.push(nowMs - lastMs);
    lastMs = nowMs;
  };
  const drawFor: DrawFor = (ms) =>
    new Promise((resolve) => {
      station.clock.after(ms, resolve);
      setTimeout(resolve, ms + STALLED_MS);
    });

  async function measure(): Promise<RoomMeasure<Result>> {
    await drawFor(SETTLE_MS);
    framesMs.length = 0;
    const result = await work(drawFor);
    const frames = weighFrames(
      framesMs,
      session ? (session.frameRate ?? TARGET_HZ.headset) : TARGET_HZ.screen,
    );
    frames.figures.isImmersive = session !== undefined;
    return { xr: session && featuresOf(session), frames, result };
  }

  try {
    const left = new Promise<undefined>((resolve) =>
      session?.addEventListener('end', () => resolve(undefined)),
    );
    return await Promise.race([measure(), left]);
  } finally {
    station.eachFrame = undefined;
    resumeFilling();
    await xrStore.getState().session?.end();
  }
}

async function enterHeadset(): Promise<XRSession> {
  const session = await xrStore.enterVR().catch(() => undefined);
  if (!session) throw new XrRefusal();
  return session;
}

function featuresOf({ enabledFeatures = [], inputSources }: XRSession): Finding {
  const inputs = new Set(
    Array.from(inputSources, ({ profiles, targetRayMode }) => profiles[0] ?? targetRayMode),
  );
  return findingOf(
    { 'no-hands': !enabledFeatures.includes('hand-tracking') },
    { features: enabledFeatures.join(', '), inputs: [...inputs].join(', ') },
  );
}
