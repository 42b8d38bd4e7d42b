import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const BROWSER_TESTS = ['test/browser/**/*.test.ts', 'test/**/*.browser.test.ts'];
const HOOKS = new URL('test/support/typescript-hooks.js', import.meta.url).href;

const runByNode = {
  experimental: { viteModuleRunner: false, nodeLoader: false },
  execArgv: ['--enable-source-maps', '--import', HOOKS],
  // A long property run needs as long as it takes.
  testTimeout: process.env.WINNOW_PROPERTY_SCALE ? 0 : 180_000,
  hookTimeout: 240_000,
  // Each worker keeps its modules and its browser from one file to the next.
  isolate: false,
};

export default defineConfig({
  test: {
    // A worker and its browser keep more than one core busy, but on two cores one worker leaves them idle.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    globalSetup: ['test/support/programs-setup.ts', 'test/support/browser-setup.ts'],
    projects: [
      { test: { ...runByNode, name: 'node', include: ['test/**/*.test.ts'], exclude: BROWSER_TESTS } },
      { test: { ...runByNode, name: 'browser', include: BROWSER_TESTS } },
    ],
  },
});
