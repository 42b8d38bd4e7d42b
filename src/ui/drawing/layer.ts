import { mapPoints, outlinePoints } from './path.ts';

/** Opaque, outlined, and casting a shadow. Only `cloth` takes the pattern. */
export type SolidInk =
  | 'cloth'
  | 'trim'
  | 'inside'
  | 'pale'
  | 'white'
  | 'dark'
  | 'wood'
  | 'gold'
  | 'steel'
  | 'metal'
  | 'gem'
  | 'lens';
/** Laid over what is below: two washes and three kinds of line. */
export type MarkInk = 'fold' | 'shine' | 'seam' | 'stitch' | 'rib';
export type Ink = SolidInk | MarkInk;

/** With a width, the path is a cord of that ink, such as a strap or a lace, instead of an area. */
export type Layer = [ink: Ink, path: string, width?: number];

/** Whether the product's types or traits include any of these lexicon values. */
export type Has = (...values: string[]) => boolean;

/** Layers, back to front. A shape is drawn at any size round x = 0, and fitted to the frame afterwards. */
export type Shape = (has: Has) => Layer[];

export const when = (condition: boolean, ...layers: Layer[]): Layer[] => (condition ? layers : []);

/** Turns and scales about the origin, then shifts. */
export function place(layers: Layer[], x: number, y: number, scale = 1, degrees = 0): Layer[] {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  return layers.map(([ink, path, width]) => [
    ink,
    mapPoints(path, (u, v) => [x + u * cos - v * sin, y + u * sin + v * cos]),
    width && width * scale,
  ]);
}

const FRAME = { width: 80, height: 94, radius: 49 };
/** Keeps a ring or a pair of briefs from looking larger than a coat. */
const MAX_SCALE = 1.25;

/** Centres the layers on the origin, as large as fits. The radius keeps boxy things from looking too heavy. */
export function fit(layers: Layer[]): Layer[] {
  const points = layers.flatMap(([, path]) => outlinePoints(path));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const reach = Math.max(...points.map(([u, v]) => Math.hypot(u - x, v - y)));
  const scale = Math.min(
    FRAME.width / (right - left),
    FRAME.height / (bottom - top),
    FRAME.radius / reach,
    MAX_SCALE,
  );
  return place(layers, -scale * x, -scale * y, scale);
}
