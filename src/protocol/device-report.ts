import { z } from 'zod';

export const DEVICE_CHECK_PATH = '/check';
/** A headset puts its report here. Getting it answers with the `Headset` itself. */
export const DEVICE_REPORT_PATH = '/api/headset/device';
/** Answers `DeviceReports`. */
export const DEVICES_PATH = '/api/staff/devices';
export const DEVICE_REPORT_FORMAT = 1;

export const CHECKS = ['pairing', 'xr', 'frames', 'sound', 'model', 'storage', 'offline'] as const;
export type Check = (typeof CHECKS)[number];

/** From the best to the worst. A `limited` headset can receive visitors, and an `unfit` one should not. */
const VERDICTS = ['ready', 'limited', 'unfit'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Whatever a check can find wrong, and the best that a headset can be with it. The page gives each a remedy. */
export const FAULTS = {
  'not-paired': 'unfit',
  'no-server': 'limited',
  'not-secure': 'unfit',
  'no-xr': 'limited',
  'xr-refused': 'unfit',
  'no-hands': 'ready',
  'no-room': 'unfit',
  'no-frames': 'unfit',
  'uneven-frames': 'limited',
  'slow-frames': 'unfit',
  'no-microphone': 'limited',
  'voice-unheard': 'limited',
  'echo-unmeasured': 'limited',
  'no-recogniser': 'limited',
  'no-webgpu': 'ready',
  'gpu-limits': 'ready',
  'no-model-offered': 'ready',
  'model-download': 'ready',
  'model-crashed': 'ready',
  'model-slow': 'ready',
  'model-drops-frames': 'ready',
  'no-storage': 'unfit',
  'little-storage': 'limited',
  'storage-not-kept': 'ready',
  'outbox-full': 'unfit',
  'no-service-worker': 'limited',
  'content-not-held': 'limited',
  'no-voice': 'limited',
  'voice-not-held': 'limited',
} as const satisfies Record<string, Verdict>;
export type Fault = keyof typeof FAULTS;

/** What a check can measure. Units are in the names, and a share is 0 to 1. */
export const FIGURES = [
  'headset',
  'features',
  'inputs',
  'targetHz',
  'isImmersive',
  'framesPerS',
  'usualFrameMs',
  'slowFrameMs',
  'lateShare',
  'roomBelowDb',
  'echoBelowDb',
  'adapter',
  'hasF16',
  'bufferBytes',
  'workgroupBytes',
  'storageBuffers',
  'model',
  'pickMs',
  'usedBytes',
  'freeBytes',
  'isKept',
  'waitingRecords',
  'holdsApp',
  'holdsContent',
  'holdsModels',
  'heldLines',
  'allLines',
] as const;
export type Figure = (typeof FIGURES)[number];

const findingSchema = z.object({
  faults: z.array(z.enum(Object.keys(FAULTS) as Fault[])).max(10),
  figures: z.partialRecord(z.enum(FIGURES), z.union([z.number(), z.boolean(), z.string().max(300)])),
});
export type Finding = z.infer<typeof findingSchema>;

export const deviceReportSchema = z.object({
  format: z.literal(DEVICE_REPORT_FORMAT),
  browser: z.string().max(500),
  /** A check that has not been run is left out. */
  findings: z.partialRecord(z.enum(CHECKS), findingSchema),
});
export type DeviceReport = z.infer<typeof deviceReportSchema>;

/** The latest report of each headset that has made one, by the headset's id. */
export type DeviceReports = Record<number, DeviceReport & { atMs: number }>;

export function worstOf(faults: Fault[]): Verdict {
  return VERDICTS.findLast((verdict) => faults.some((fault) => FAULTS[fault] === verdict)) ?? 'ready';
}

/** A headset is not called ready until every check has been run. */
export function verdictOf({ findings }: Pick<DeviceReport, 'findings'>): Verdict {
  const worst = worstOf(Object.values(findings).flatMap(({ faults }) => faults));
  return worst === 'ready' && CHECKS.some((check) => !findings[check]) ? 'limited' : worst;
}
