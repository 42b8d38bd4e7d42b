import { proxy } from 'comlink';
import type { ContestAgent } from '../../contest/protocol.ts';
import type { EvaluationRequest, Progress, Study } from '../../evaluation/study.ts';
import { WinnowError } from '../../common/errors.ts';
import type { App } from '../app.ts';
import { oncePerApp } from '../context.ts';
import { evaluatorsOf } from './evaluator.ts';

export type EvaluateOptions = EvaluationRequest & { agent?: ContestAgent; signal?: AbortSignal };

const PROGRESS_LINES = 10;

function progressPrinter(): (progress: Progress) => void {
  let printed = 0;
  return ({ done, total, label }) => {
    const step = Math.floor((PROGRESS_LINES * done) / total);
    if (step <= printed) return;
    printed = step;
    console.info(`${done} of ${total} sessions (${label})`);
  };
}

/** The agent stays on the page, and the worker calls it there. What its `reset` returns need not be able to travel. */
function reachable(agent: ContestAgent): ContestAgent {
  if (typeof agent?.reset !== 'function' || typeof agent.respond !== 'function') {
    throw new WinnowError(
      'An agent needs two functions: reset(id, profile) and respond(id, message, turn, topK).',
    );
  }
  return proxy<ContestAgent>({
    reset: async (id, profile) => void (await agent.reset(id, profile)),
    respond: (id, message, turn, topK) => agent.respond(id, message, turn, topK),
  });
}

const lastRunOf = oncePerApp(() => ({ request: {} as EvaluationRequest, runs: 0 }));

/** A session's name means something only within its run, so a trace takes the last run's options where it has none. */
function withinLastRun(app: App, request: EvaluationRequest): EvaluationRequest {
  const last = lastRunOf(app);
  if (request.trace === undefined || request.sessions !== undefined) return request;
  const { sessions, count, seed, sampling, preset, shopper, frames, disable, enable } = last.request;
  const namesItsOwn = ['preset', 'shopper', 'frames', 'disable', 'enable'].some(
    (option) => option in request,
  );
  const setup = last.runs === 1 && !namesItsOwn ? { preset, shopper, frames, disable, enable } : {};
  const namesItsDraw = ['count', 'seed', 'sampling'].some((option) => option in request);
  return { ...(namesItsDraw ? {} : { sessions, count, seed, sampling }), ...setup, ...request };
}

export async function evaluateInConsole(app: App, options: EvaluateOptions = {}): Promise<Study['result']> {
  if (typeof options !== 'object' || options === null || Array.isArray(options) || options instanceof Blob) {
    throw new WinnowError(
      'Give evaluate an object of options, such as { sessions }. winnow.help() lists them.',
    );
  }
  const { agent, signal, ...request } = options;
  const own = agent === undefined ? undefined : reachable(agent);
  const study = await evaluatorsOf(app).run(
    (service) => service.evaluate(withinLastRun(app, request), proxy(progressPrinter()), own),
    signal,
  );
  if (!study.replay) Object.assign(lastRunOf(app), { request, runs: study.runs.length });
  console.table(study.table);
  for (const note of study.notes) console.warn(note);
  return study.result;
}
