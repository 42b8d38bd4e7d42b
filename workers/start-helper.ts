import type { Helper } from '../catalog/build/build.ts';
import type { perform } from '../catalog/build/helper.ts';
import { WinnowError } from '../src/common/errors.ts';
import { connect, WorkerStopped } from './connection.ts';

/** A second worker for a build, if there is a core for it. */
export function startHelper(): Helper | undefined {
  if (navigator.hardwareConcurrency < 2) return undefined;
  const helper = connect<{ perform: typeof perform }>(
    new Worker(new URL('./build-helper.ts', import.meta.url), { type: 'module' }),
  );
  return {
    ask: (...task) =>
      helper
        .call((api) => api.perform(task))
        .catch((error: unknown) => {
          throw error instanceof WorkerStopped
            ? new WinnowError('The indexing stopped before it could finish. Try again.')
            : error;
        }),
    stop: helper.close,
  };
}
