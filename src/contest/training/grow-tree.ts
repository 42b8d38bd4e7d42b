import type { Tree } from '../systems/narrow/trees.ts';
import { shortened } from './lists.ts';

const MAX_CUTS = 31;
const DEPTH = 4;
const LEAST_LEAF = 20;
const L2 = 2;
const LEARNING_RATE = 0.2;

/** One feature of every example, as the number of cuts that its value lies above. */
export interface Column {
  cuts: number[];
  bins: Uint8Array;
}

/** By example: which way its score should move, and how sharply the loss curves there. */
export interface Slopes {
  gradients: Float64Array;
  hessians: Float64Array;
}

/** Cuts at quantiles, and at even steps too: the few highest values matter most to the head of a list. */
export function columnOf(values: Float64Array): Column {
  const sorted = values.toSorted();
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const shares = Array.from({ length: MAX_CUTS }, (_, at) => at / MAX_CUTS);
  const points = shares.flatMap((share) => [
    sorted[Math.floor(share * sorted.length)],
    least + share * (most - least),
  ]);
  const cuts = [...new Set(points.map((point) => shortened(point + 1e-4)))].sort((a, b) => a - b);
  return { cuts, bins: Uint8Array.from(values, (value) => cuts.findLastIndex((cut) => value > cut) + 1) };
}

function bestSplit(
  columns: readonly Column[],
  slopes: Slopes,
  examples: Uint32Array,
  total: [number, number],
) {
  let best = { gain: total[0] ** 2 / (total[1] + L2) + 1e-9, feature: -1, cut: 0, middle: 0 };
  columns.forEach(({ cuts, bins }, feature) => {
    const sums = new Float64Array(3 * (cuts.length + 1));
    for (let at = 0; at < examples.length; at++) {
      const example = examples[at];
      sums[3 * bins[example]] += slopes.gradients[example];
      sums[3 * bins[example] + 1] += slopes.hessians[example];
      sums[3 * bins[example] + 2]++;
    }
    for (let cut = 0, gradient = 0, hessian = 0, count = 0; cut < cuts.length; cut++) {
      gradient += sums[3 * cut];
      hessian += sums[3 * cut + 1];
      count += sums[3 * cut + 2];
      const low = gradient / (hessian + L2);
      const high = (total[0] - gradient) / (total[1] - hessian + L2);
      const gain = low * gradient + high * (total[0] - gradient);
      const isAllowed = low < high && Math.min(count, examples.length - count) >= LEAST_LEAF;
      if (isAllowed && gain > best.gain) best = { gain, feature, cut, middle: (low + high) / 2 };
    }
  });
  return best.feature < 0 ? null : best;
}

/**
 * A regression tree of Newton steps that never falls as a feature rises. Every feature is better when higher, and
 * holding the trees to that keeps them sensible on catalogs that they were not trained on.
 */
export function growTree(columns: readonly Column[], slopes: Slopes): Tree {
  function grow(examples: Uint32Array, depth: number, least: number, most: number): Tree {
    const bounded = (value: number) => Math.min(most, Math.max(least, value));
    const sumOf = (values: Float64Array) => examples.reduce((sum, example) => sum + values[example], 0);
    const total: [number, number] = [sumOf(slopes.gradients), sumOf(slopes.hessians)];
    const split = depth < DEPTH ? bestSplit(columns, slopes, examples, total) : null;
    if (!split) return shortened(LEARNING_RATE * bounded(total[0] / (total[1] + L2)));
    const { cuts, bins } = columns[split.feature];
    const middle = bounded(split.middle);
    const low = grow(
      examples.filter((example) => bins[example] <= split.cut),
      depth + 1,
      least,
      middle,
    );
    const high = grow(
      examples.filter((example) => bins[example] > split.cut),
      depth + 1,
      middle,
      most,
    );
    return low === high ? low : [split.feature, cuts[split.cut], low, high];
  }
  return grow(Uint32Array.from(slopes.gradients.keys()), 0, -Infinity, Infinity);
}
