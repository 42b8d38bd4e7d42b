import type { AgentOptions } from './protocol.ts';
import techniques from '../assistant/data/techniques.json';
import type { Technique } from '../assistant/decision.ts';
import { DEFAULT_PRESET } from '../assistant/engine.ts';
import { WinnowError } from '../common/errors.ts';
import { ADVISORS } from '../plugins.ts';
import { constraintgraph } from './systems/constraintgraph.ts';
import { fable7 } from './systems/fable7.ts';
import { narrow } from './systems/narrow.ts';
import type { System } from './systems/system.ts';
import { tenfold } from './systems/tenfold.ts';
import { threadline } from './systems/threadline.ts';

export { DEFAULT_PRESET };

const SYSTEMS = new Map(Object.entries({ threadline, fable7, constraintgraph, tenfold, narrow }));

export const PRESET_NAMES = [DEFAULT_PRESET, ...SYSTEMS.keys()];

export function systemNamed(name: string): System {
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
    return [...own, ...ADVISORS.flatMap((advisor) => advisor.techniques)].map((technique) => ({
      ...technique,
      on: true,
    }));
  }
  const { stages, off = [] } = systemNamed(preset);
  return Object.entries(stages).map(([name, description]) => ({
    name,
    description,
    on: !off.includes(name),
  }));
}

/** The names of the stages that do not run. */
export function switchedOff({ preset = DEFAULT_PRESET, disable = [], enable = [] }: AgentOptions): string[] {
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
