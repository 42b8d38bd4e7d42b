import { build } from 'vite';
import { PACKAGE_ROOT } from '../../cli/package/root.ts';

const COMMAND = { main: 'src/cli/main.ts', 'build-helper': 'src/cli/source/helper-thread.ts' };

/** Bundles the command, and any other programs, for Node. All files lie side by side, where the command looks for its helper. */
export async function bundlePrograms(outDir: string, others: Record<string, string> = {}): Promise<void> {
  await build({
    root: PACKAGE_ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    json: { stringify: true },
    build: {
      ssr: true,
      outDir,
      assetsDir: '',
      target: 'node20.19',
      rolldownOptions: { input: { ...COMMAND, ...others } },
    },
  });
}
