import type { LabOptions } from '../../../evaluation/options.ts';
import type { EvaluationRequest } from '../../../evaluation/request.ts';

/** What the visitor has chosen to run. */
export class StudyForm {
  readonly options: LabOptions;
  presets: string[];
  shoppers: string[];
  sampling: 'popular' | 'uniform';
  count: number;
  seed: number;
  sessions = $state<File | null>(null);
  frames = $state<File | null>(null);
  ablate = $state(false);
  /** The stages that the visitor has switched, and which way. */
  switched = $state<Record<string, boolean>>({});

  constructor(options: LabOptions) {
    this.options = options;
    this.presets = $state([options.presets[0].name]);
    this.shoppers = $state([options.shoppers[0].name]);
    this.sampling = $state(options.draw.sampling);
    this.count = $state(options.draw.count);
    this.seed = $state(options.draw.seed);
  }

  /** The stages of the chosen presets, each once. */
  get stages() {
    const all = this.options.presets
      .filter(({ name }) => this.presets.includes(name))
      .flatMap((each) => each.stages);
    return all.filter((stage, index) => all.findIndex(({ name }) => name === stage.name) === index);
  }

  request(): EvaluationRequest {
    const { presets, shoppers, sessions, frames, count, sampling, seed, ablate } = this;
    const switchedTo = (on: boolean) =>
      this.stages.map(({ name }) => name).filter((name) => this.switched[name] === on);
    return {
      ...(sessions ? { sessions } : { count, sampling }),
      ...(frames && shoppers.includes('reworded') && { frames }),
      preset: [...presets],
      shopper: [...shoppers],
      disable: switchedTo(false),
      enable: switchedTo(true),
      seed,
      ablate,
    };
  }
}
