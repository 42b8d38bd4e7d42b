import { inPackage } from '../../cli/package/root.ts';
import { ensureShell } from '../../cli/package/shell.ts';
import { buildLibrary } from './library.ts';
import { bundlePrograms } from './programs.ts';

// What this writes to dist/ runs without any build tools.
await ensureShell();
await bundlePrograms(inPackage('dist', 'cli'));
await buildLibrary();
