import type { Catalog } from '../store/catalog.ts';
import type { Agent, AgentOptions } from './api.ts';
import { Engine } from './engine.ts';
import { chooseStages } from './presets.ts';
import { agentOf } from './sessions.ts';

/** A preset behind the contest's interface. */
export function createAgent(catalog: Catalog, options: AgentOptions = {}): Agent {
  return agentOf(new Engine(catalog, options.preset, chooseStages(options)));
}
