import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Helper } from '../../../catalog/build/build.ts';

/** A second thread for a build, if there is a core for it. */
export function startHelper(): Helper | undefined {
  if (availableParallelism() < 2) return undefined;
  const thread = new Worker(new URL('./build-helper.js', import.meta.url));
  return {
    async ask(...task) {
      thread.postMessage(task);
      return (await once(thread, 'message'))[0] as unknown;
    },
    stop: () => void thread.terminate(),
  };
}
