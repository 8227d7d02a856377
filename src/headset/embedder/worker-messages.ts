/** `absent` lasts until the next pack: the server has no model, or this device cannot run it. */
export type MeaningStatus = 'loading' | 'ready' | 'absent';

export type ToWorker = { type: 'open'; packVersion: string } | { type: 'compare'; id: number; text: string };

export type FromWorker =
  | { type: 'status'; status: MeaningStatus; packVersion: string }
  | { type: 'compared'; id: number; cosines: Float32Array };
