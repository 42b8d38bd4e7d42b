import { proxy } from 'comlink';
import type { Replay } from '../../../evaluation/replay.ts';
import type { EvaluationRequest, Progress, Run } from '../../../evaluation/study.ts';
import { messageOf, WinnowError } from '../../../common/errors.ts';
import type { App } from '../../app.ts';
import { evaluatorsOf } from '../../bridge/evaluator.ts';
import { oncePerApp } from '../../context.ts';
import type { Outcome } from '../../storage/lab-store.ts';
import { StudyForm } from './form.svelte.ts';

function catalogOf({ engine, isDemo, shopName }: App): Outcome['catalog'] {
  const name = engine.imported?.name ?? (isDemo ? 'the demo shop' : shopName);
  return { name, sha256: engine.edition, productCount: engine.info!.productCount };
}

/** It outlives the page, so a run goes on while the visitor shops. */
class Lab {
  form = $state.raw<StudyForm | null>(null);
  /** Null while nothing runs. Its total is 0 until the first session starts. */
  progress = $state.raw<Progress | null>(null);
  outcome = $state.raw<Outcome | null>(null);
  failure = $state<string | null>(null);
  wasCancelled = $state(false);
  #running: AbortController | null = null;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
    app.data.onErase(() => {
      this.cancel();
      this.outcome = null;
      if (this.form) this.form = new StudyForm(this.form.options);
    });
  }

  async open(): Promise<void> {
    this.failure = null;
    try {
      const stored = await this.#app.labStore.last().catch(() => null);
      this.outcome ??= stored ?? null;
      this.form ??= new StudyForm(await evaluatorsOf(this.#app).run((service) => service.options()));
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  async run(request: EvaluationRequest): Promise<void> {
    if (this.#running) return;
    const { signal } = (this.#running = new AbortController());
    const catalog = catalogOf(this.#app);
    this.failure = null;
    this.wasCancelled = false;
    this.progress = { done: 0, total: 0, label: '' };
    // Progress travels on a port of its own, so the last of it can arrive after the result.
    const onProgress = proxy((progress: Progress) => void (this.progress &&= progress));
    try {
      const study = await evaluatorsOf(this.#app).run(
        (service) => service.evaluate(request, onProgress),
        signal,
      );
      const outcome = { study, request, catalog, finishedAt: Date.now() };
      // Where storage fails, the results last as long as the tab.
      await this.#app.labStore.keep(outcome).catch(() => {});
      this.outcome = outcome;
    } catch (error) {
      if (signal.aborted) this.wasCancelled = true;
      else this.failure = messageOf(error);
    } finally {
      this.#running = this.progress = null;
    }
  }

  cancel(): void {
    this.#running?.abort();
  }
}

export const labOf = oncePerApp((app) => new Lab(app));

/** Plays one session of a finished run again. The engine is deterministic, so it goes just as it did. */
export async function replayOf(app: App, outcome: Outcome, run: Run, sampleId: string): Promise<Replay> {
  if (outcome.catalog.sha256 !== app.engine.edition) {
    throw new WinnowError('The catalog has changed since this run. Run it again to replay its sessions.');
  }
  const { preset, shopper, disable, enable } = run;
  const frames = shopper === 'reworded' ? outcome.request.frames : undefined;
  const request = {
    ...outcome.request,
    preset,
    shopper,
    disable,
    enable,
    frames,
    ablate: false,
    trace: sampleId,
  };
  return (await evaluatorsOf(app).run((service) => service.evaluate(request))).replay!;
}
