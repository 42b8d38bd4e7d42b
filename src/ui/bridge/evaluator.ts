import type { Remote } from 'comlink';
import type { EvaluatorWorker } from '../../../workers/evaluator.ts';
import type { ShopInfo } from '../../assistant/view.ts';
import type { EvaluationService } from '../../evaluation/service.ts';
import { app } from './app.ts';
import { connect, type Connection } from './connection.ts';

export type Evaluator = Remote<EvaluationService>;

interface Opened {
  worker: Connection<EvaluatorWorker>;
  service: Promise<Evaluator>;
  /** Tells which catalog it has open. */
  info: ShopInfo | null;
}

/** The worker holds a second copy of the catalog, so it is not kept for long. */
const IDLE_MS = 60_000;

let idle: { opened: Opened; timer: ReturnType<typeof setTimeout> } | null = null;

function takeIdle(): Opened | undefined {
  const opened = idle?.opened;
  clearTimeout(idle?.timer);
  idle = null;
  return opened;
}

function acquire(): Opened {
  const { info } = app.engine;
  const waiting = takeIdle();
  if (waiting?.info === info && !waiting.worker.closed) return waiting;
  waiting?.worker.close();
  const worker = connect<EvaluatorWorker>(
    new Worker(new URL('../../../workers/evaluator.ts', import.meta.url), {
      type: 'module',
      name: 'evaluator',
    }),
  );
  const service = worker.call(async (api) => (await api.open(await app.engine.file())) as Evaluator);
  service.catch(worker.close);
  return { worker, service, info };
}

function release(opened: Opened): void {
  takeIdle()?.worker.close();
  idle = { opened, timer: setTimeout(() => takeIdle()?.worker.close(), IDLE_MS) };
}

/** Runs the work in a worker of its own, so the shop stays responsive, and stopping it stops nothing else. */
export async function withEvaluator<Result>(
  work: (service: Evaluator) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  await app.engine.ready();
  signal?.throwIfAborted();
  const opened = acquire();
  const { worker, service } = opened;
  signal?.addEventListener('abort', worker.close);
  try {
    const ready = await service;
    return await worker.call(() => work(ready));
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener('abort', worker.close);
    if (!worker.closed) release(opened);
  }
}
