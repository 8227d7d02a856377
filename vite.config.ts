import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import react from '@vitejs/plugin-react';
import subsetFont from 'subset-font';
import type { Plugin, UserConfig } from 'vite';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { serviceWorker } from './src/headset/offline/service-worker-plugin.ts';
import { FONT_SUBSETS } from './src/stage/text/font-subsets.ts';

const { resolve } = createRequire(import.meta.url);

/** Cuts the 14 MB typeface into the parts that the app loads. */
function fontSubsets(): Plugin {
  return {
    name: 'font-subsets',
    async generateBundle() {
      const font = await readFile(
        resolve('@expo-google-fonts/noto-serif-kr/500Medium/NotoSerifKR_500Medium.ttf'),
      );
      for (const { path, ranges } of Object.values(FONT_SUBSETS)) {
        const characters = ranges.flatMap(([first, last]) =>
          Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset)),
        );
        const source = await subsetFont(font, characters.join(''), { targetFormat: 'woff' });
        this.emitFile({ type: 'asset', fileName: path, source });
      }
    },
  };
}

/** Serves the button layouts and the hand models that @react-three/xr would fetch from a CDN. */
function inputProfiles(): Plugin {
  return {
    name: 'input-profiles',
    async generateBundle() {
      const folder = dirname(resolve('@webxr-input-profiles/assets/dist/profiles/profilesList.json'));
      for (const path of await readdir(folder, { recursive: true })) {
        if (!path.endsWith('.json') && dirname(path) !== 'generic-hand') continue;
        const source = await readFile(join(folder, path));
        this.emitFile({ type: 'asset', fileName: `input-profiles/${path}`, source });
      }
    },
  };
}

const NODE_TESTS: TestProjectInlineConfiguration = {
  test: {
    name: 'node',
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/long/**'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
};

function browserTests(folder: string): TestProjectInlineConfiguration {
  return {
    test: {
      name: folder,
      include: [`test/${folder}/**/*.test.ts`],
      globalSetup: 'test/browser/harness/build-app.ts',
      testTimeout: 600_000,
      hookTimeout: 120_000,
    },
  };
}

const HEADSET_APP: UserConfig = {
  root: 'src/headset',
  publicDir: '../../public',
  plugins: [react(), fontSubsets(), inputProfiles(), serviceWorker()],
  build: {
    outDir: '../../dist/app',
    emptyOutDir: true,
    chunkSizeWarningLimit: 8000,
    // The XR library's own emulator is switched off, and would add megabytes that nothing loads.
    rolldownOptions: { external: ['iwer', /^@iwer\//] },
  },
};

/** Built after the headset's app and inside its folder, so that no headset holds it for working offline. */
function pageApp(name: string): UserConfig {
  return {
    root: `src/${name}`,
    base: `/${name}/`,
    publicDir: false,
    plugins: [react()],
    build: {
      outDir: `../../dist/app/${name}`,
      emptyOutDir: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
    },
  };
}

export default defineConfig(({ mode }) => ({
  ...(['admin', 'keepsake'].includes(mode) ? pageApp(mode) : HEADSET_APP),
  resolve: { dedupe: ['three'] },
  worker: { format: 'es' },
  test: {
    root: '.',
    // Vitest would leave one of two cores idle. More browsers than this starve one another of software GL.
    maxWorkers: 2,
    // `npm run test:long` sets this mode.
    projects: mode === 'long' ? [browserTests('long')] : [NODE_TESTS, browserTests('browser')],
  },
}));
