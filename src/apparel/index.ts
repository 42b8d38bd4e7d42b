import type { Pack } from '../analysis/pack.ts';
import audience from './attributes/audience.json';
import closure from './attributes/closure.json';
import color from './attributes/color.json';
import feature from './attributes/feature.json';
import fit from './attributes/fit.json';
import length from './attributes/length.json';
import material from './attributes/material.json';
import neckline from './attributes/neckline.json';
import pattern from './attributes/pattern.json';
import rise from './attributes/rise.json';
import size from './attributes/size.json';
import sleeve from './attributes/sleeve.json';
import style from './attributes/style.json';
import type from './attributes/type.json';
import use_case from './attributes/use_case.json';
import phrasing from './phrasing.json';
import sizes from './sizes.json';
import words from './words.json';

/** Clothes, shoes, bags, jewelry and accessories. */
export const apparel: Pack = {
  name: 'apparel',
  attributes: {
    type,
    audience,
    color,
    material,
    pattern,
    fit,
    sleeve,
    neckline,
    length,
    rise,
    closure,
    size,
    style,
    feature,
    use_case,
  },
  phrasing,
  sizes,
  ...words,
};
