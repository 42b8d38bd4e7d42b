import type { AgentOptions } from './protocol.ts';
import techniques from '../assistant/data/techniques.json';
import { decider } from '../assistant/decide.ts';
import type { Decide, Technique } from '../assistant/decision.ts';
import { DEFAULT_PRESET } from '../assistant/engine.ts';
import { WinnowError } from '../common/errors.ts';
import { cardAdvisor } from './cards/advisor.ts';
import { constraintgraph, fable7, narrow, tenfold, threadline } from './systems/funnel/systems.ts';
import { runStages, type Stage } from './systems/turn.ts';

export interface Preset {
  stages: Stage[];
  /** Stages that it has, but runs only when they are enabled. */
  off?: Stage[];
}

export { DEFAULT_PRESET };

const SYSTEMS = new Map<string, Preset>(
  Object.entries({ threadline, fable7, constraintgraph, tenfold, narrow }),
);

export const PRESET_NAMES = [DEFAULT_PRESET, ...SYSTEMS.keys()];

function systemNamed(name: string): Preset {
  const preset = SYSTEMS.get(name);
  if (!preset)
    throw new WinnowError(
      `There is no preset named ${JSON.stringify(name)}. Choose one of: ${PRESET_NAMES.join(', ')}.`,
    );
  return preset;
}

export function stagesOf(preset: string): (Technique & { on: boolean })[] {
  if (preset === DEFAULT_PRESET) {
    const own = Object.entries(techniques).map(([name, description]) => ({ name, description }));
    return [...own, ...cardAdvisor.techniques].map((technique) => ({ ...technique, on: true }));
  }
  const { stages, off = [] } = systemNamed(preset);
  return stages.map((stage) => ({
    name: stage.name,
    description: stage.description,
    on: !off.includes(stage),
  }));
}

/** The names of the stages that do not run. */
function switchedOff({ preset = DEFAULT_PRESET, disable = [], enable = [] }: AgentOptions): string[] {
  const stages = stagesOf(preset);
  const names = stages.map(({ name }) => name);
  const unknown = [...disable, ...enable].find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new WinnowError(
      `The preset ${preset} has no stage named ${JSON.stringify(unknown)}. Its stages are: ${names.join(', ')}.`,
    );
  return stages
    .filter(({ name, on }) => disable.includes(name) || (!on && !enable.includes(name)))
    .map(({ name }) => name);
}

/** The stages of a contest system that run, in order. */
export function chooseStages(options: AgentOptions): Stage[] {
  const off = switchedOff(options);
  return systemNamed(options.preset!).stages.filter(({ name }) => !off.includes(name));
}

export function deciderFor(options: AgentOptions): Decide {
  const isDefault = (options.preset ?? DEFAULT_PRESET) === DEFAULT_PRESET;
  return isDefault ? decider([cardAdvisor], switchedOff(options)) : runStages(chooseStages(options));
}
