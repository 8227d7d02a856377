import { z } from 'zod';
import type { Pack } from '../../content/pack.ts';
import { DEVICE_REPORT_PATH, type Finding } from '../../protocol/device-report.ts';
import { openOutbox } from '../offline/open-outbox.ts';
import { MOST_WAITING } from '../offline/outbox.ts';
import { isPaired } from '../offline/pairing.ts';
import { surveyHoldings } from '../offline/survey-holdings.ts';
import { readWebLlmChoice } from '../webllm/choice.ts';
import { findingOf } from './finding-of.ts';
import type { Findings } from './stored-findings.ts';

/** Enough for an update to stand beside what is held. */
const LEAST_FREE_BYTES = 500e6;
const PATIENCE_MS = 3000;
const MEGABYTE = 1e6;
/** A model that passed its check may still be switched off in a visit. */
const GIVEN_UP_FOR = { frames: 'model-drops-frames', 'device-lost': 'model-crashed' } as const;

/** The checks that need nobody's help, and whose answers change by themselves. */
export async function standingChecks(pack: Pack | undefined): Promise<Findings> {
  if (!(await isPaired())) return { pairing: findingOf({ 'not-paired': true }) };
  const { givenUp } = readWebLlmChoice();
  return {
    ...(givenUp && { model: findingOf({ [GIVEN_UP_FOR[givenUp]]: true }) }),
    pairing: await checkServer(),
    storage: await checkStorage(),
    offline: pack && (await checkOffline(pack)),
  };
}

async function checkServer(): Promise<Finding> {
  try {
    const response = await fetch(DEVICE_REPORT_PATH, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return findingOf({}, { headset: z.object({ name: z.string() }).parse(await response.json()).name });
  } catch {
    return findingOf({ 'no-server': true });
  }
}

async function checkStorage(): Promise<Finding> {
  const waitingRecords = await openOutbox()
    .then(({ outbox }) => outbox.count())
    .catch(() => undefined);
  if (waitingRecords === undefined) return findingOf({ 'no-storage': true });
  const isFull = waitingRecords >= MOST_WAITING;
  if (!isSecureContext) return findingOf({ 'outbox-full': isFull }, { waitingRecords });

  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  const isKept = await navigator.storage.persisted();
  const [usedBytes = 0, freeBytes = 0] = [usage, quota - usage].map(
    (bytes) => Math.round(bytes / MEGABYTE) * MEGABYTE,
  );
  return findingOf(
    { 'outbox-full': isFull, 'little-storage': freeBytes < LEAST_FREE_BYTES, 'storage-not-kept': !isKept },
    { usedBytes, freeBytes, isKept, waitingRecords },
  );
}

async function checkOffline(pack: Pack): Promise<Finding> {
  const { app, content, models, lines } = await surveyHoldings(pack);
  return findingOf(
    {
      'no-service-worker': !app,
      'content-not-held': !content,
      'no-voice': content && lines.total === 0,
      'voice-not-held': lines.held < lines.total,
    },
    {
      holdsApp: app,
      holdsContent: content,
      holdsModels: models,
      heldLines: lines.held,
      allLines: lines.total,
    },
  );
}
