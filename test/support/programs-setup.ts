import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { inPackage } from '../../src/cli/package/root.ts';
import { bundlePrograms } from '../../src/tools/package/programs.ts';

/** Vitest's global set-up. Tests start these programs about a hundred times, which from the sources takes a second more each. */
export default async function setUp(project) {
  mkdirSync(inPackage('dist'), { recursive: true });
  // Inside the package, where they find it and its dependencies.
  const outDir = mkdtempSync(inPackage('dist', 'test-programs-'));
  const bundle = () => bundlePrograms(outDir, { oversized: 'test/import/oversized.ts' });
  await bundle();
  project.onTestsRerun(bundle);
  project.provide('programFolder', outDir);
  return () => rmSync(outDir, { recursive: true, force: true });
}
