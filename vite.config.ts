import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { WORKER_BUILD } from './src/tools/package/worker-build.ts';

/** Builds the service worker, with the shell's files listed in it by their digests. */
function serviceWorker(): Plugin[] {
  let outDir = '';
  const integrityOf = (url: string) => {
    const contents = readFileSync(path.join(outDir, url));
    return `sha256-${createHash('sha256').update(contents).digest('base64')}`;
  };
  return [
    {
      name: 'winnow:out-dir',
      configResolved: ({ root, build }) => void (outDir = path.resolve(root, build.outDir)),
    },
    ...VitePWA({
      strategies: 'injectManifest',
      srcDir: 'workers/service',
      filename: 'sw.ts',
      injectRegister: false,
      // The page, the manifest and the icons differ from shop to shop: `winnow build` writes and lists those.
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['assets/**', 'icon.svg', 'browser-check.js'],
        maximumFileSizeToCacheInBytes: 25 * 2 ** 20,
        manifestTransforms: [
          (files) => ({ manifest: files.map((file) => ({ ...file, integrity: integrityOf(file.url) })) }),
        ],
      },
    }),
  ];
}

/** The widget is a build of its own: one file at a fixed address, which shares no chunk with the page. */
function widget(): Plugin {
  return {
    name: 'winnow:widget',
    async generateBundle() {
      const built = await build({
        configFile: false,
        logLevel: 'error',
        build: {
          write: false,
          modulePreload: false,
          rolldownOptions: { input: path.join(import.meta.dirname, 'src/widget/widget.ts') },
        },
      });
      if (!('output' in built)) throw new Error('The widget did not build as one file.');
      this.emitFile({ type: 'asset', fileName: 'widget.js', source: built.output[0].code });
    },
  };
}

export default defineConfig({
  base: './',
  plugins: [svelte(), widget(), serviceWorker()],
  worker: WORKER_BUILD,
  build: {
    // The Content-Security-Policy allows no inlined font or script.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Older targets would have light-dark() rewritten, and the theme switch depends on it.
    cssTarget: ['chrome123', 'firefox121', 'safari17.5'],
  },
});
