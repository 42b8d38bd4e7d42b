import { WinnowError } from '../common/errors.ts';
import type { AgentOptions } from './api.ts';
import { DEFAULT_PRESET, DEFAULT_STAGES } from './default-preset.ts';
import { constraintgraph, fable7, narrow, tenfold, threadline } from './stages/funnel/systems.ts';
import type { Stage } from './turn.ts';

export interface Preset {
  stages: Stage[];
  /** Stages that it has, but runs only when they are enabled. */
  off?: Stage[];
}

export { DEFAULT_PRESET };

const PRESETS = new Map<string, Preset>([
  [DEFAULT_PRESET, { stages: DEFAULT_STAGES }],
  ...Object.entries({ threadline, fable7, constraintgraph, tenfold, narrow }),
]);

export const PRESET_NAMES = [...PRESETS.keys()];

function presetNamed(name: string): Preset {
  const preset = PRESETS.get(name);
  if (!preset)
    throw new WinnowError(
      `There is no preset named ${JSON.stringify(name)}. Choose one of: ${PRESET_NAMES.join(', ')}.`,
    );
  return preset;
}

export function stagesOf(preset: string): { name: string; description: string; on: boolean }[] {
  const { stages, off = [] } = presetNamed(preset);
  return stages.map((stage) => ({
    name: stage.name,
    description: stage.description,
    on: !off.includes(stage),
  }));
}

/** The stages that run, in order. */
export function chooseStages({ preset = DEFAULT_PRESET, disable = [], enable = [] }: AgentOptions): Stage[] {
  const { stages, off = [] } = presetNamed(preset);
  const names = stages.map(({ name }) => name);
  const unknown = [...disable, ...enable].find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new WinnowError(
      `The preset ${preset} has no stage named ${JSON.stringify(unknown)}. Its stages are: ${names.join(', ')}.`,
    );
  }
  return stages.filter(
    (stage) => !disable.includes(stage.name) && (!off.includes(stage) || enable.includes(stage.name)),
  );
}
