import type { Catalog } from '../store/catalog.ts';
import type { Agent, AgentOptions } from './protocol.ts';
import { Engine } from '../assistant/engine.ts';
import { deciderFor } from './presets.ts';
import { agentOf } from './sessions.ts';

/** A preset behind the contest's interface. */
export function createAgent(catalog: Catalog, options: AgentOptions = {}): Agent {
  return agentOf(new Engine(catalog, deciderFor(options), options.preset));
}
