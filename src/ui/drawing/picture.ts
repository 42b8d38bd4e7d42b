import type { Look } from '../../assistant/view.ts';
import patternNames from './data/pattern-names.json';
import shapeNames from './data/shape-names.json';
import { fit, type Has, type Shape } from './layer.ts';
import { byEnding } from './lookup.ts';
import { GOLD, paint, shadow, type Colors, type Stroke } from './paints.ts';
import { tileOf, type Tile } from './patterns.ts';
import { SHAPES } from './shapes/index.ts';
import { swatchOf } from './swatch.ts';
import { brightness, darken } from './tone.ts';

export interface Picture {
  colors: Colors;
  tile: Tile | null;
  shadow: Stroke[];
  strokes: Stroke[];
}

/** Undyed cloth, which claims no colour for a product whose listing names none. */
const UNDYED = '#cfc6b8';
/** Behind undyed goods, so that a row of them is not one picture over and over. */
const BACKDROPS = ['#5f8a6b', '#b0705a', '#5c7fa6', '#b39a45', '#8d6f9e', '#4f9494'];
const CLEAR_STONE = '#e3f0f7';
const METAL_COLOR = /gold|silver|bronze|copper|gray|black|metal/;

/** From `{ drawing: 'value, value' }` to a map from each lexicon value to its drawing. */
function byValue(table: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(table).flatMap(([name, values]) => values.split(', ').map((value) => [value, name])),
  );
}

const SHAPE_NAMES = byValue(shapeNames);
const PATTERN_NAMES = byValue(patternNames);

export function shapeOf(types: string[]): Shape {
  // A known parent is surer than a guess from the last word: a `curtain ring` is no ring.
  const name =
    types.map((type) => SHAPE_NAMES.get(type)).find(Boolean) ??
    types.map((type) => byEnding(SHAPE_NAMES, type)).find(Boolean);
  return SHAPES[name ?? 'parcel'];
}

function colorsOf(names: string[]): Colors {
  const name = names.find(swatchOf);
  if (!name) return { main: UNDYED, metal: swatchOf('silver')!, gem: CLEAR_STONE };
  const main = swatchOf(name)!;
  return METAL_COLOR.test(name) ? { main, metal: main, gem: CLEAR_STONE } : { main, metal: GOLD, gem: main };
}

/** The disc behind a product: a wash of its colour, deepened for pale goods so that they stand out from it. */
export function backdropOf({ main }: Colors, seed: string): string {
  if (main !== UNDYED) return darken(main, 0.3 * brightness(main));
  const hash = [...seed].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 65_521, 0);
  return BACKDROPS[hash % BACKDROPS.length];
}

/** Everything that the drawing shows, centred on the origin. `id` prefixes the ids that its paints refer to. */
export function pictureOf({ types, colors: colorNames, pattern, traits = [] }: Look, id: string): Picture {
  const has: Has = (...values) => values.some((value) => types.includes(value) || traits.includes(value));
  const layers = fit(shapeOf(types)(has));
  const colors = colorsOf(colorNames);
  const patternName = PATTERN_NAMES.get(pattern ?? '') ?? PATTERN_NAMES.get(colorNames[0]);
  const tile = patternName ? tileOf(patternName, colors.main) : null;
  return {
    colors,
    tile,
    shadow: shadow(layers, colors),
    strokes: layers.flatMap((layer) => paint(layer, colors, id, tile !== null)),
  };
}
