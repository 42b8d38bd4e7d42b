import { build, type InlineConfig } from 'vite';
import { PACKAGE_ROOT } from '../../cli/package/root.ts';

/** What every bundle of the package shares: none takes the page's config or its public files. */
export const PACKAGE_BUILD: InlineConfig = {
  root: PACKAGE_ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  json: { stringify: true },
};

const COMMAND = { main: 'src/cli/main.ts', 'build-helper': 'src/cli/source/helper-thread.ts' };

/** Bundles the command, and any other programs, for Node. All files lie side by side, where the command looks for its helper. */
export async function bundlePrograms(outDir: string, others: Record<string, string> = {}): Promise<void> {
  await build({
    ...PACKAGE_BUILD,
    build: {
      ssr: true,
      outDir,
      assetsDir: '',
      target: 'node20.19',
      rolldownOptions: { input: { ...COMMAND, ...others } },
    },
  });
}
