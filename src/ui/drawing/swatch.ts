import swatches from './data/swatches.json';
import { byEnding } from './lookup.ts';
import { darken, lighten } from './tone.ts';

const SWATCHES = new Map(Object.entries(swatches));

/** A colour's name as `#rrggbb`, or null for a name that is no one colour. */
export function swatchOf(colorName: string): string | null {
  const name = colorName.toLowerCase().trim();
  const swatch = byEnding(SWATCHES, name);
  if (!swatch || SWATCHES.has(name)) return swatch ?? null;
  if (/^(light|pale|pastel) /.test(name)) return lighten(swatch, 0.5);
  return /^(dark|deep) /.test(name) ? darken(swatch, 0.4) : swatch;
}
