import type { Prompt } from '../../engine/narrate/language-model.ts';

export type WebLlmFault = 'download' | 'device-lost' | 'stalled' | 'failed';

export type ToWorker =
  { type: 'load'; model: string } | { type: 'ask'; call: number; prompt: Prompt } | { type: 'interrupt' };

export type FromWorker =
  | { type: 'progress'; share: number }
  | { type: 'loaded' }
  | { type: 'reply'; call: number; text: string }
  | { type: 'fault'; fault: WebLlmFault; cause: string };
