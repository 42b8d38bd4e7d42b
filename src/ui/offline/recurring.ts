/** Runs a check now and then while the page is in view, and whenever it comes back into view or online. */
export function repeatWhileInUse(check: () => unknown, everyMs: number): void {
  const checkIfVisible = () => document.visibilityState === 'visible' && check();
  setInterval(checkIfVisible, everyMs);
  document.addEventListener('visibilitychange', checkIfVisible);
  addEventListener('online', () => check());
}

/** Wraps a task so that runs never overlap, and all the calls made during one share a single run after it. */
export function coalescing(task: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let next: Promise<void> | null = null;
  const run = () => {
    next = null;
    return task();
  };
  return () => (next ??= last = last.then(run, run));
}
