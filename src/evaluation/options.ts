import { ALL_PRESETS, switchesOf, type StageSwitch } from './agents.ts';
import { DEFAULT_DRAW } from '../contest/simulator/draw.ts';
import { SHOPPER_NAMES, SHOPPERS, type ShopperName } from '../contest/simulator/shoppers.ts';

/** What can be chosen for an evaluation, as plain data, so that a page need not load the engine to offer it. */
export interface LabOptions {
  presets: { name: string; stages: StageSwitch[] }[];
  shoppers: { name: ShopperName; description: string }[];
  draw: typeof DEFAULT_DRAW;
}

export function labOptions(): LabOptions {
  return {
    presets: ALL_PRESETS.map((name) => ({ name, stages: switchesOf(name) })),
    shoppers: SHOPPER_NAMES.map((name) => ({ name, description: SHOPPERS[name].description })),
    draw: DEFAULT_DRAW,
  };
}
