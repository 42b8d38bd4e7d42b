import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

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
        globPatterns: ['assets/**', 'icon.svg'],
        maximumFileSizeToCacheInBytes: 25 * 2 ** 20,
        manifestTransforms: [
          (files) => ({ manifest: files.map((file) => ({ ...file, integrity: integrityOf(file.url) })) }),
        ],
      },
    }),
  ];
}

export default defineConfig({
  base: './',
  plugins: [svelte(), serviceWorker()],
  worker: { format: 'es' },
  build: {
    // The Content-Security-Policy allows no inlined font or script.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Older targets would have light-dark() rewritten, and the theme switch depends on it.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  },
});
