import { featureReader, type FeatureName } from '../systems/parts/features.ts';
import { rowsOf } from '../systems/parts/hits.ts';
import type { Sampler } from './rehearse.ts';

/** One turn's candidates, each as its feature values. */
export interface RankedList {
  target: number[];
  others: number[][];
}

/**
 * Products that are kept from being targets are left out of the lists too. An evaluation file takes most of the
 * best-known products, and as rivals that never win they would teach a model that popularity counts against.
 */
export function listSampler(
  features: readonly FeatureName[],
  excluded: ReadonlySet<number>,
): Sampler<RankedList> {
  return (candidates, target) => {
    const rows = rowsOf(candidates.hits);
    if (!rows.includes(target)) return null;
    // Without a feature to tell them by, products that were passed over would mislead it in the same way.
    const isRival = (row: number) =>
      row !== target &&
      !excluded.has(row) &&
      (features.includes('novelty') || !candidates.query.passedOver.has(row));
    const featuresOf = featureReader(features, candidates);
    const others = rows.filter(isRival).map(featuresOf);
    return others.length ? { target: featuresOf(target), others } : null;
  };
}

/** The mean reciprocal rank of the targets. A tie counts as half a loss. */
export function meanReciprocalRank(
  lists: readonly RankedList[],
  scoreOf: (values: number[]) => number,
): number {
  const reciprocals = lists.map(({ target, others }) => {
    const own = scoreOf(target);
    return 1 / others.reduce((rank, other) => rank + (1 + Math.sign(scoreOf(other) - own)) / 2, 1);
  });
  return reciprocals.reduce((sum, each) => sum + each, 0) / (lists.length || 1);
}

/** Weights are stored short, which also hides the last-bit differences between machines. */
export const shortened = (value: number) => Number(value.toFixed(4));
