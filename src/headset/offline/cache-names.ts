/** The pack, the files that it names and the models. The app itself is in Workbox's own cache. */
export const FILES_CACHE = 'munan-files-1';
/** Each voice has caches of its own, so that two are never mixed. */
export const VOICE_CACHE_PREFIX = 'munan-voice-1-';
export const LIBRARIES_CACHE = 'munan-libraries-1';
export const SERVICE_WORKER_FILE = 'service-worker.js';
