import type { Catalog } from '../store/catalog.ts';
import type { Agent, AgentOptions } from './protocol.ts';
import { createEngine } from '../compose.ts';
import { DEFAULT_PRESET, Engine } from '../assistant/engine.ts';
import { switchedOff, systemNamed } from './presets.ts';
import { runSystem } from './systems/system.ts';
import { agentOf } from './sessions.ts';

/** A preset behind the contest's interface. */
export function createAgent(catalog: Catalog, options: AgentOptions = {}): Agent {
  const { preset = DEFAULT_PRESET } = options;
  const off = switchedOff(options);
  if (preset === DEFAULT_PRESET) return agentOf(createEngine(catalog, off));
  return agentOf(new Engine(catalog, runSystem(systemNamed(preset), off), preset));
}
