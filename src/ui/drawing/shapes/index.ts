import type { Shape } from '../layer.ts';
import * as accessories from './accessories.ts';
import * as bags from './bags.ts';
import * as bottoms from './bottoms.ts';
import * as dresses from './dresses.ts';
import * as hats from './hats.ts';
import * as jewelry from './jewelry.ts';
import * as outerwear from './outerwear.ts';
import * as sandals from './sandals.ts';
import * as shoes from './shoes.ts';
import * as tops from './tops.ts';
import * as underwear from './underwear.ts';

export const SHAPES: Record<string, Shape> = {
  ...tops,
  ...outerwear,
  ...dresses,
  ...bottoms,
  ...underwear,
  ...shoes,
  ...sandals,
  ...bags,
  ...accessories,
  ...hats,
  ...jewelry,
};
