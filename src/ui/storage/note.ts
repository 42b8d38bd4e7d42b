import { scoped } from './scope.ts';

export interface Note<Value> {
  read(): Value | null;
  /** Null removes it. */
  write(value: Value | null): void;
}

/**
 * A small value that can be read at once: for this tab in `sessionStorage`, for all in `localStorage`. A note is a
 * convenience, so where the browser refuses it there is simply none. A change of format takes a new name.
 */
export function note<Value>(area: 'sessionStorage' | 'localStorage', name: string): Note<Value> {
  const key = scoped(name);
  return {
    read() {
      try {
        return JSON.parse(window[area].getItem(key) ?? 'null') as Value | null;
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        window[area].removeItem(key);
        if (value !== null) window[area].setItem(key, JSON.stringify(value));
      } catch {
        // Denied or full.
      }
    },
  };
}
