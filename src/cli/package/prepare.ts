import { build } from 'vite';
import { inPackage, PACKAGE_ROOT } from './root.ts';
import { ensureShell } from './shell.ts';

// npm runs this before it packs the package or installs it from git. What it writes to dist/ needs no build tools.
await ensureShell();
await build({
  root: PACKAGE_ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  json: { stringify: true },
  build: { ssr: 'src/cli/main.ts', outDir: inPackage('dist', 'cli'), target: 'node20.19' },
});
