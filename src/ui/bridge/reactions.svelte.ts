import { untrack } from 'svelte';

/** Resolves once a condition on reactive state holds. */
export function until(condition: () => unknown): Promise<void> {
  if (untrack(condition)) return Promise.resolve();
  return new Promise((resolve) => {
    const stop = $effect.root(() => {
      $effect(() => {
        if (!condition()) return;
        resolve();
        queueMicrotask(() => stop());
      });
    });
  });
}

/** Calls `react` each time that a piece of reactive state takes a value other than null, for the life of the page. */
export function whenever<Value>(read: () => Value | null, react: (value: Value) => unknown): void {
  $effect.root(() => {
    const value = $derived(read());
    $effect(() => {
      if (value !== null) untrack(() => react(value));
    });
  });
}
