import { defineConfig } from 'vitest/config';

const BROWSER_TESTS = ['test/browser/**/*.test.ts', 'test/**/*.browser.test.ts'];

export default defineConfig({
  test: {
    // A long property run needs as long as it takes.
    testTimeout: process.env.WINNOW_PROPERTY_SCALE ? 0 : 180_000,
    hookTimeout: 240_000,
    // Each worker keeps its modules and its browser from one file to the next.
    isolate: false,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: BROWSER_TESTS,
          globalSetup: ['test/support/programs-setup.ts'],
        },
      },
      {
        extends: true,
        test: { name: 'browser', include: BROWSER_TESTS, globalSetup: ['test/support/browser-setup.ts'] },
      },
    ],
  },
});
