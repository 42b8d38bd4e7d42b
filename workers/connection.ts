import { wrap, type Remote } from 'comlink';
import type { Served } from './serve.ts';
import { WinnowError } from '../src/common/errors.ts';

export class WorkerStopped extends WinnowError {
  constructor() {
    super(
      'The shop’s assistant stopped before it could finish. Try again; if it stops again, reload the page.',
    );
  }
}

export interface Connection<Api> {
  /** Rejects with `WorkerStopped` if the worker dies first, or sends nothing for `patienceMs`. */
  call<Result>(work: (api: Remote<Api>) => Promise<Result>, patienceMs?: number): Promise<Result>;
  close(): void;
  readonly closed: boolean;
}

/** Comlink alone would wait for ever on a dead worker. The worker's side is `serve`. */
export function connect<Api>(worker: Worker): Connection<Api> {
  const api = wrap<Api>(worker);
  const waiting = new Set<(error: Error) => void>();
  let closed = false;

  function close(): void {
    closed = true;
    worker.terminate();
    for (const reject of waiting) reject(new WorkerStopped());
  }

  /** Returns a function that ends the watch. */
  function closeIfSilent(patienceMs: number): () => void {
    let timer = setTimeout(close, patienceMs);
    const heard = () => {
      clearTimeout(timer);
      timer = setTimeout(close, patienceMs);
    };
    worker.addEventListener('message', heard);
    return () => {
      clearTimeout(timer);
      worker.removeEventListener('message', heard);
    };
  }

  async function call<Result>(work: (api: Remote<Api>) => Promise<Result>, patienceMs?: number) {
    if (closed) throw new WorkerStopped();
    const endWatch = patienceMs ? closeIfSilent(patienceMs) : undefined;
    let fail!: (error: Error) => void;
    try {
      return await new Promise<Result>((resolve, reject) => {
        waiting.add((fail = reject));
        work(api).then(resolve, reject);
      });
    } catch (error) {
      // After a WebAssembly trap, SQLite's memory cannot be trusted.
      if (!(error instanceof Error && error.name === 'RuntimeError')) throw error;
      close();
      throw new WorkerStopped();
    } finally {
      waiting.delete(fail);
      endWatch?.();
    }
  }

  worker.addEventListener('error', close);
  void (api as unknown as Remote<Served>)
    .lifeline()
    .then((lock) => (lock === null ? undefined : navigator.locks.request(lock, close)))
    .catch(() => {});

  return {
    call,
    close,
    get closed() {
      return closed;
    },
  };
}
