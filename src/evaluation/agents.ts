import { createAgent } from '../contest/agent.ts';
import type { Agent, AgentOptions } from '../contest/protocol.ts';
import { DEFAULT_PRESET, PRESET_NAMES, stagesOf } from '../contest/presets.ts';
import type { Catalog } from '../store/catalog.ts';
import type { Sqlite } from '../store/sqlite.ts';
import { WinnowError } from '../common/errors.ts';
import { createStarter, STARTER } from './starter.ts';
import { WordIndex } from './word-index.ts';

export const ALL_PRESETS: readonly string[] = [...PRESET_NAMES, STARTER];

export interface StageSwitch {
  name: string;
  description: string;
  on: boolean;
}

const starterIndexes = new WeakMap<Catalog, WordIndex>();

/** It takes seconds to build for a large catalog, so every starter over that catalog shares one. */
export function starterIndex(catalog: Catalog, sqlite: Sqlite): WordIndex {
  const index = starterIndexes.get(catalog) ?? new WordIndex(catalog, sqlite, { stemmed: false });
  starterIndexes.set(catalog, index);
  return index;
}

/** The stages of any preset. The starter has none. */
export function switchesOf(preset: string): StageSwitch[] {
  if (!ALL_PRESETS.includes(preset)) {
    throw new WinnowError(`There is no preset "${preset}". Choose from ${ALL_PRESETS.join(', ')}.`);
  }
  return preset === STARTER ? [] : stagesOf(preset);
}

/** A stage that is misspelt would otherwise pass for one that makes no difference. */
export function checkStages(presets: readonly string[], { disable = [], enable = [] }: AgentOptions): void {
  const known = new Set(presets.flatMap((preset) => switchesOf(preset).map(({ name }) => name)));
  const unknown = [...disable, ...enable].find((stage) => !known.has(stage));
  if (unknown === undefined) return;
  const advice = known.size ? `Choose from ${[...known].join(', ')}.` : 'It has no stages to switch.';
  throw new WinnowError(`There is no stage "${unknown}" in ${presets.join(' or ')}. ${advice}`);
}

/** The agent of any preset, the starter included. */
export function agentFor(catalog: Catalog, sqlite: Sqlite, options: AgentOptions = {}): Agent {
  const { preset = DEFAULT_PRESET } = options;
  checkStages([preset], options);
  if (preset === STARTER) return createStarter(catalog, starterIndex(catalog, sqlite));
  return createAgent(catalog, options);
}
