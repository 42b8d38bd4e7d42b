import { expose } from 'comlink';

export interface Served {
  /** The name of a lock that the worker holds for as long as it lives. Null where locks are not to be had. */
  lifeline(): Promise<string | null>;
}

// No event tells a page that its worker was killed, but the browser does release the worker's locks.
function lifeline(): Promise<string | null> {
  if (!navigator.locks) return Promise.resolve(null);
  const name = `winnow:worker:${crypto.randomUUID()}`;
  return new Promise((resolve) => {
    const holdForever = () => new Promise<never>(() => resolve(name));
    navigator.locks.request(name, holdForever).catch(() => resolve(null));
  });
}

/** Offers an object's methods to the page, which reaches them through `connect`. */
export function serve(api: object): void {
  expose({ ...api, lifeline } satisfies Served);
}
