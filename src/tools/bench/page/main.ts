import { type Remote, wrap } from 'comlink';
import type { Conversation, EngineName } from './engine.ts';
import type { WorkerApi } from './worker.ts';

let api: Remote<WorkerApi>;
let death: Promise<never>;
let built: Blob;

function startWorker(): void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  api = wrap<WorkerApi>(worker);
  death = new Promise((_, reject) =>
    worker.addEventListener('error', ({ message }) => reject(new Error(message))),
  );
}

const unlessDead = <T>(work: Promise<T>) => Promise.race([work, death]);

/** What the benchmark's Node side calls. A page runs one worker, so no measure inherits another's caches. */
const bench = {
  async build(name: EngineName, productUrls: string[]): Promise<number> {
    startWorker();
    const { ms, saved } = await unlessDead(api.build(name, productUrls));
    built = saved;
    return ms;
  },
  /** Hands the index just built to the Node side, as a download. */
  download(): void {
    Object.assign(document.createElement('a'), {
      href: URL.createObjectURL(built),
      download: 'index',
    }).click();
  },
  /** From starting a worker to its answer to one message. */
  async start(name: EngineName, url: string, first: Conversation): Promise<number> {
    const started = performance.now();
    startWorker();
    await unlessDead(api.open(name, url));
    await unlessDead(api.play([first]));
    return performance.now() - started;
  },
  play: (conversations: Conversation[]) => unlessDead(api.play(conversations)),
};

declare global {
  interface Window {
    bench: typeof bench;
  }
}
window.bench = bench;
