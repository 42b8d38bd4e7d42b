// Paths use absolute M, L, Q, C and Z only, so every pair of numbers is a point and can be moved as one.

export type Point = [x: number, y: number];

const PAIR = /(-?[\d.]+) (-?[\d.]+)/g;
/** How far a cubic curve's handles reach to trace a quarter circle. */
const KAPPA = 0.5523;

const rounded = (value: number) => Math.round(value * 100) / 100;
const written = (...points: Point[]) => points.flatMap((point) => point.map(rounded)).join(' ');

function segments(path: string): { command: string; points: Point[] }[] {
  return [...path.matchAll(/([MLQC])([^A-Z]+)/g)].map(([, command, numbers]) => ({
    command,
    points: [...numbers.matchAll(PAIR)].map(([, x, y]): Point => [+x, +y]),
  }));
}

export function mapPoints(path: string, move: (x: number, y: number) => Point): string {
  return path.replace(PAIR, (_, x: string, y: string) => written(move(+x, +y)));
}

/** The ends and middles of its segments: enough to measure it by. */
export function outlinePoints(path: string): Point[] {
  let from: Point = [0, 0];
  return segments(path).flatMap(({ command, points }) => {
    const all = [from, ...points];
    const weights = { Q: [2, 4, 2], C: [1, 3, 3, 1] }[command];
    from = points.at(-1)!;
    if (!weights) return points;
    const middle = (axis: number) => weights.reduce((sum, weight, at) => sum + weight * all[at][axis], 0) / 8;
    return [[middle(0), middle(1)], from];
  });
}

export const mirrored = (path: string) => mapPoints(path, (x, y) => [-x, y]);

/** The path and its reflection in the centre line. */
export const both = (path: string) => path + mirrored(path);

/** Closes a right half, drawn from the centre line back to it, into one outline with no seam down the middle. */
export function whole(half: string): string {
  const parts = segments(mirrored(half));
  const back = parts.slice(1).map(({ command, points }, at) => {
    return command + written(...points.slice(0, -1).reverse(), parts[at].points.at(-1)!);
  });
  return `${half}${back.reverse().join('')}Z`;
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  const k = KAPPA;
  const unit = whole(`M0 -1C${k} -1 1 ${-k} 1 0C1 ${k} ${k} 1 0 1`);
  return mapPoints(unit, (u, v) => [x + u * rx, y + v * ry]);
}

/** A rounded rectangle, centred on `x`, with its top at `y`. */
export function box(x: number, y: number, width: number, height: number, radius = 1): string {
  const [right, inner] = [width / 2, width / 2 - radius];
  const half = `M0 0L${inner} 0Q${right} 0 ${right} ${radius}L${right} ${height - radius}Q${right} ${height} ${inner} ${height}L0 ${height}`;
  return mapPoints(whole(half), (u, v) => [x + u, y + v]);
}

/** Joins `count` paths, each given an evenly spaced value from `first` to `last`. */
export function spread(count: number, first: number, last: number, draw: (at: number) => string): string {
  return Array.from({ length: count }, (_, n) =>
    draw(rounded(first + ((last - first) * n) / (count - 1))),
  ).join('');
}

/** Joins `count` paths, each given a point of an ellipse round the origin. */
export function around(count: number, [rx, ry]: Point, draw: (x: number, y: number) => string): string {
  const angles = Array.from({ length: count }, (_, n) => (2 * Math.PI * n) / count);
  return angles.map((angle) => draw(rounded(rx * Math.sin(angle)), rounded(-ry * Math.cos(angle)))).join('');
}
