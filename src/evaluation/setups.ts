import { switchesOf } from './agents.ts';
import type { Plan } from './request.ts';
import type { ShopperName } from '../contest/simulator/shoppers.ts';

const OWN_AGENT = 'own agent';

/** One agent against one shopper. */
export interface Setup {
  label: string;
  preset: string;
  shopper: ShopperName;
  disable: string[];
  enable: string[];
  /** The label of the earlier setup that it is compared with. */
  baseline: string | null;
}

type Variant = Pick<Setup, 'label' | 'preset' | 'disable' | 'enable'>;

/** A stage that only some of the presets have is switched in those that have it. */
function variantOf(preset: string, isOn: (stage: string, usually: boolean) => boolean): Variant {
  const changed = switchesOf(preset).filter(({ name, on }) => isOn(name, on) !== on);
  return {
    label: [preset, ...changed.map(({ name, on }) => `${on ? '−' : '+'}${name}`)].join(' '),
    preset,
    disable: changed.filter(({ on }) => on).map(({ name }) => name),
    enable: changed.filter(({ on }) => !on).map(({ name }) => name),
  };
}

/** The preset as asked for, then its ablations. */
function variantsOf(preset: string, { disable, enable, ablate }: Plan): Variant[] {
  const isOn = (stage: string, usually: boolean) =>
    enable.includes(stage) || (usually && !disable.includes(stage));
  const ablations = (ablate ? switchesOf(preset) : []).map(({ name }) =>
    variantOf(preset, (stage, usually) => isOn(stage, usually) !== (stage === name)),
  );
  return [variantOf(preset, isOn), ...ablations];
}

/**
 * Every run of a plan. An ablation is compared with its preset, a preset with the first preset, and the first
 * preset with itself against the first shopper.
 */
export function setupsOf(plan: Plan, hasOwnAgent: boolean): Setup[] {
  const families = hasOwnAgent
    ? [[{ label: OWN_AGENT, preset: OWN_AGENT, disable: [], enable: [] }]]
    : plan.presets.map((preset) => variantsOf(preset, plan));
  const [[first]] = families;
  const [firstShopper] = plan.shoppers;
  const isPlain = plan.shoppers.length === 1 && firstShopper === 'official';
  const labelOf = ({ label }: Variant, shopper: ShopperName) => (isPlain ? label : `${label} / ${shopper}`);
  const baselineOf = (variant: Variant, whole: Variant, shopper: ShopperName) => {
    if (variant !== whole) return labelOf(whole, shopper);
    if (variant !== first) return labelOf(first, shopper);
    return shopper === firstShopper ? null : labelOf(first, firstShopper);
  };
  return plan.shoppers.flatMap((shopper) =>
    families.flatMap((variants) =>
      variants.map((variant) => ({
        ...variant,
        shopper,
        label: labelOf(variant, shopper),
        baseline: baselineOf(variant, variants[0], shopper),
      })),
    ),
  );
}
