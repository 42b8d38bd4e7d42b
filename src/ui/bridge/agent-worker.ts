import type { Remote } from 'comlink';
import type { AgentWorker } from '../../../workers/agent.ts';
import type { Shop } from '../../assistant/api.ts';
import type { Agent } from '../../contest/protocol.ts';
import { connect, type Connection } from '../../../workers/connection.ts';

export type AgentApi = Remote<AgentWorker>;

export type Async<Api> = {
  [Name in keyof Api]: Api[Name] extends (...parameters: infer Parameters) => infer Result
    ? (...parameters: Parameters) => Promise<Result>
    : never;
};

export function startAgentWorker(): Connection<AgentWorker> {
  const worker = new Worker(new URL('../../../workers/agent.ts', import.meta.url), {
    type: 'module',
    name: 'agent',
  });
  return connect(worker);
}

/** Tries a catalog out in a worker of its own, so that the open shop neither waits for it nor suffers from it. */
export async function withSpareWorker<Result>(work: (api: AgentApi) => Promise<Result>): Promise<Result> {
  const worker = startAgentWorker();
  try {
    return await worker.call(work);
  } finally {
    worker.close();
  }
}

/** An object whose every method is passed on to `send`. */
export function forwarding<Api>(
  send: (method: keyof Api, parameters: unknown[]) => Promise<unknown>,
): Async<Api> {
  return new Proxy({} as Async<Api>, {
    get:
      (_target, method) =>
      (...parameters: unknown[]) =>
        send(method as keyof Api, parameters),
  });
}

export const shopIn = (api: AgentApi) =>
  forwarding<Shop>((method, parameters) => api.shop(method, parameters));

export const agentIn = (api: AgentApi) =>
  forwarding<Agent>((method, parameters) => api.agent(method, parameters));
