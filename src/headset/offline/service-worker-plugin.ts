import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { build, type Plugin } from 'vite';
import type { PrecacheEntry } from 'workbox-precaching';
import { SERVICE_WORKER_FILE } from './cache-names.ts';

/** The app loads these by way of the pack, which may name others, so they are held with the content. */
const CONTENT_FILES = /\.vrm$|^room\.glb$/;

/** Builds the service worker after the app, with the list of the app's files in it. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    async writeBundle({ dir = '' }): Promise<void> {
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        define: { APP_FILES: JSON.stringify(await filesIn(dir)), 'process.env.NODE_ENV': '"production"' },
        build: {
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: {
            input: join(import.meta.dirname, 'service-worker.ts'),
            output: { format: 'iife', entryFileNames: SERVICE_WORKER_FILE },
          },
        },
      });
    },
  };
}

async function filesIn(folder: string): Promise<PrecacheEntry[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'))
    .filter((path) => !CONTENT_FILES.test(path) && path !== SERVICE_WORKER_FILE)
    .sort();
  return Promise.all(
    paths.map(async (path) => {
      const bytes = await readFile(join(folder, path));
      return { url: `/${path}`, revision: createHash('sha256').update(bytes).digest('base64url') };
    }),
  );
}
