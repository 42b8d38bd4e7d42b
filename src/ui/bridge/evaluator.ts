import type { Remote } from 'comlink';
import type { EvaluatorWorker } from '../../../workers/evaluator.ts';
import type { ShopInfo } from '../../assistant/view.ts';
import type { EvaluationService } from '../../evaluation/service.ts';
import { oncePerApp } from '../context.ts';
import { connect, type Connection } from '../../../workers/connection.ts';
import type { EngineBridge } from './engine.svelte.ts';

export type Evaluator = Remote<EvaluationService>;

interface Opened {
  worker: Connection<EvaluatorWorker>;
  service: Promise<Evaluator>;
  /** Tells which catalog it has open. */
  info: ShopInfo | null;
}

/** The worker holds a second copy of the catalog, so it is not kept for long. */
const IDLE_MS = 60_000;

/** The evaluator's workers: one for each piece of work in hand, and the last kept warm for a while. */
class Evaluators {
  readonly #engine: EngineBridge;
  #idle: { opened: Opened; timer: ReturnType<typeof setTimeout> } | null = null;

  constructor(engine: EngineBridge) {
    this.#engine = engine;
  }

  /** Runs the work in a worker of its own, so the shop stays responsive, and stopping it stops nothing else. */
  async run<Result>(work: (service: Evaluator) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    await this.#engine.ready();
    signal?.throwIfAborted();
    const opened = this.#acquire();
    const { worker, service } = opened;
    signal?.addEventListener('abort', worker.close);
    try {
      const ready = await service;
      return await worker.call(() => work(ready));
    } catch (error) {
      throw signal?.aborted ? signal.reason : error;
    } finally {
      signal?.removeEventListener('abort', worker.close);
      if (!worker.closed) this.#release(opened);
    }
  }

  #takeIdle(): Opened | undefined {
    const opened = this.#idle?.opened;
    clearTimeout(this.#idle?.timer);
    this.#idle = null;
    return opened;
  }

  #acquire(): Opened {
    const { info } = this.#engine;
    const waiting = this.#takeIdle();
    if (waiting?.info === info && !waiting.worker.closed) return waiting;
    waiting?.worker.close();
    const worker = connect<EvaluatorWorker>(
      new Worker(new URL('../../../workers/evaluator.ts', import.meta.url), {
        type: 'module',
        name: 'evaluator',
      }),
    );
    const service = worker.call(async (api) => (await api.open(await this.#engine.file())) as Evaluator);
    service.catch(worker.close);
    return { worker, service, info };
  }

  #release(opened: Opened): void {
    this.#takeIdle()?.worker.close();
    this.#idle = { opened, timer: setTimeout(() => this.#takeIdle()?.worker.close(), IDLE_MS) };
  }
}

export const evaluatorsOf = oncePerApp(({ engine }) => new Evaluators(engine));
