import type { Ink, Layer } from './layer.ts';
import { brightness, darken, lighten } from './tone.ts';

/** The attributes of one SVG path. */
export interface Stroke {
  d: string;
  fill: string;
  stroke?: string;
  width?: number;
  dashes?: string;
  opacity?: number;
}

export interface Colors {
  main: string;
  /** For jewelry: the product's colour is that of its metal or of its stone, whichever it could be. */
  metal: string;
  gem: string;
}

export const GOLD = '#d9ae4e';
const OUTLINE = 0.45;
const SHADOW = '#2a2014';

function solids({ main, metal, gem }: Colors): Partial<Record<Ink, string>> {
  const isDark = brightness(main) < 0.22;
  return {
    cloth: main,
    trim: isDark ? lighten(main, 0.07) : darken(main, 0.09),
    inside: darken(main, isDark ? 0.6 : 0.36),
    pale: lighten(main, 0.6),
    white: '#fbf8f1',
    dark: '#38322f',
    wood: '#c49a68',
    lens: '#3d4650',
    gold: GOLD,
    steel: '#c5c9d0',
    metal,
    gem,
  };
}

/** Turns a layer into paths. `id` prefixes the ids of the gradient and the pattern that they refer to. */
export function paint([ink, d, width]: Layer, colors: Colors, id: string, patterned: boolean): Stroke[] {
  const color = solids(colors)[ink];
  if (!color) return [mark(ink, d, colors.main, width)];
  const edge = darken(color, 0.42);
  if (width) {
    const cord = (stroke: string, thickness: number) => ({
      d,
      fill: 'none',
      stroke,
      width: thickness,
    });
    return [cord(edge, width + 2 * OUTLINE), cord(ink === 'metal' ? `url(#${id}-metal)` : color, width)];
  }
  const outline = { d, stroke: edge, width: OUTLINE };
  if (ink === 'metal') return [{ ...outline, fill: `url(#${id}-metal)` }];
  if (ink !== 'cloth') return [{ ...outline, fill: color }];
  const base = { ...outline, fill: `url(#${id}-cloth)` };
  return patterned ? [base, { ...outline, fill: `url(#${id}-pattern)` }] : [base];
}

function mark(ink: Ink, d: string, main: string, width?: number): Stroke {
  if (ink === 'fold' || ink === 'shine') {
    const [color, opacity] =
      ink === 'fold'
        ? ['#0d0a14', 0.27 - 0.19 * brightness(main)]
        : ['#ffffff', 0.1 + 0.3 * brightness(main)];
    return width ? { d, fill: 'none', stroke: color, width, opacity } : { d, fill: color, opacity };
  }
  // Dark lines would be lost on dark goods.
  const stroke = brightness(main) < 0.27 ? lighten(main, 0.3) : darken(main, 0.4);
  const line = { d, fill: 'none', stroke, width: 0.4 };
  if (ink === 'stitch') return { ...line, dashes: '0.9 1' };
  return ink === 'rib' ? { ...line, opacity: 0.45 } : line;
}

/** The silhouette of the solid layers. */
export function shadow(layers: Layer[], colors: Colors): Stroke[] {
  const inks = solids(colors);
  return layers
    .filter(([ink]) => ink in inks)
    .map(([, d, width]) => (width ? { d, fill: 'none', stroke: SHADOW, width } : { d, fill: SHADOW }));
}
