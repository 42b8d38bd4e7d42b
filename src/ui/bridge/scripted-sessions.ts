import type { Agent } from '../../contest/protocol.ts';
import type { Reply } from '../../contest/protocol.ts';
import type { PublicState } from '../../assistant/public-state.ts';
import { agentIn, type AgentApi, type Async } from './agent-worker.ts';
import type { EngineBridge } from './engine.svelte.ts';
import { Queue } from './queue.ts';

type Step<Result = unknown> = (agent: Async<Agent>) => Promise<Result>;

/** The contest's agent for scripts. Each session's steps are kept, to be taken again if the worker is replaced. */
export class ScriptedSessions {
  readonly #engine: EngineBridge;
  readonly #queue = new Queue();
  readonly #sessions = new Map<string, { steps: Step[]; takenIn: AgentApi }>();

  constructor(engine: EngineBridge) {
    this.#engine = engine;
  }

  reset(id: string, profile: unknown = {}): Promise<void> {
    return this.#take(id, (agent) => agent.reset(id, profile), 'first');
  }

  respond(id: string, message: string, turn?: number, topK?: number): Promise<Reply> {
    return this.#take(id, (agent) => agent.respond(id, message, turn, topK), 'next');
  }

  state(id: string): Promise<PublicState> {
    return this.#take(id, (agent) => agent.state(id), 'query');
  }

  traces(id: string): ReturnType<Async<Agent>['traces']> {
    return this.#take(id, (agent) => agent.traces(id), 'query');
  }

  forget(id: string): Promise<void> {
    return this.#queue.add(() => {
      this.#sessions.delete(id);
      return this.#engine.call((api) => agentIn(api).forget(id));
    });
  }

  #take<Result>(id: string, step: Step<Result>, place: 'first' | 'next' | 'query'): Promise<Result> {
    const take = async (api: AgentApi) => {
      const agent = agentIn(api);
      const known = place === 'first' ? undefined : this.#sessions.get(id);
      if (known && known.takenIn !== api) {
        for (const earlier of known.steps) await earlier(agent);
        known.takenIn = api;
      }
      const result = await step(agent);
      if (place !== 'query') this.#sessions.set(id, { steps: [...(known?.steps ?? []), step], takenIn: api });
      return result;
    };
    return this.#queue.add(() => this.#engine.call(take));
  }
}
