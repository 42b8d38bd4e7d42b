import type { Helper } from '../catalog/build/build.ts';
import { WinnowError } from '../src/common/errors.ts';

/** A second worker for a build, if there is a core for it. */
export function startHelper(): Helper | undefined {
  if (navigator.hardwareConcurrency < 2) return undefined;
  const worker = new Worker(new URL('./build-helper.ts', import.meta.url), { type: 'module' });
  return {
    ask: (...task) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = (event) => {
          event.preventDefault();
          reject(
            new WinnowError(`Indexing stopped (${event.message ?? 'its worker did not load'}). Try again.`),
          );
        };
        worker.postMessage(task);
      }),
    stop: () => worker.terminate(),
  };
}
