import { build } from 'vite';
import { inPackage, PACKAGE_ROOT } from '../../cli/package/root.ts';
import { ensureShell } from '../../cli/package/shell.ts';
import { buildLibrary } from './library.ts';

// What this writes to dist/ runs without any build tools.
await ensureShell();
await build({
  root: PACKAGE_ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  json: { stringify: true },
  build: { ssr: 'src/cli/main.ts', outDir: inPackage('dist', 'cli'), target: 'node20.19' },
});
await buildLibrary();
