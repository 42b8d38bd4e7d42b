import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { build } from 'vite';
import { inPackage, PACKAGE_ROOT } from '../../src/cli/package/root.ts';

/** Vitest's global set-up. Tests start these programs about a hundred times, which from the sources takes a second more each. */
export default async function setUp(project) {
  mkdirSync(inPackage('dist'), { recursive: true });
  // Inside the package, where they find it and its dependencies.
  const outDir = mkdtempSync(inPackage('dist', 'test-programs-'));
  const input = { winnow: 'src/cli/main.ts', oversized: 'test/import/oversized.ts' };
  const bundle = () =>
    build({
      root: PACKAGE_ROOT,
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      json: { stringify: true },
      build: { ssr: true, outDir, target: 'node20.19', rolldownOptions: { input } },
    }).then(() => {});
  await bundle();
  project.onTestsRerun(bundle);
  project.provide('programFolder', outDir);
  return () => rmSync(outDir, { recursive: true, force: true });
}
