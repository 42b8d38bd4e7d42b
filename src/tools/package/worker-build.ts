import type { UserConfig } from 'vite';

/** Chromium then compiles a whole file as it loads, off the worker's thread. A first answer runs much of the engine. */
const EAGER = '//# allFunctionsCalledOnLoad';

/** How workers are bundled, for the site and for the benchmark alike. */
export const WORKER_BUILD: UserConfig['worker'] = {
  format: 'es',
  rolldownOptions: {
    output: {
      postBanner: ({ moduleIds }) => (moduleIds.some((id) => id.endsWith('/warm-up.ts')) ? EAGER : ''),
    },
  },
};
