import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Helper } from '../../../catalog/build/build.ts';

/** A second thread for a build, if there is a core for it. */
export function startHelper(): Helper | undefined {
  if (availableParallelism() < 2) return undefined;
  const thread = new Worker(new URL('./build-helper.js', import.meta.url));
  const answers = on(thread, 'message');
  return {
    async ask(...task) {
      thread.postMessage(task);
      return ((await answers.next()).value as unknown[])[0];
    },
    stop: () => void thread.terminate(),
  };
}
