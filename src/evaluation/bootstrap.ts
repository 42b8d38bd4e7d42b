import { seededRandom } from '../common/random.ts';
import { mean, sixDecimals } from './score.ts';

const RESAMPLES = 2000;
const TAIL = 0.025;

/** A mean and its 95% confidence interval. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

/** The percentile bootstrap. */
export function estimate(values: readonly number[], seed = 1): Estimate {
  const random = seededRandom(seed);
  const means = Float64Array.from({ length: RESAMPLES }, () => {
    let sum = 0;
    for (let left = values.length; left > 0; left--) sum += values[Math.floor(random() * values.length)];
    return sum / values.length;
  }).sort();
  const cut = Math.floor(RESAMPLES * TAIL);
  return {
    mean: sixDecimals(mean(values)),
    low: sixDecimals(means[cut]),
    high: sixDecimals(means[RESAMPLES - 1 - cut]),
  };
}

/** Pairing by case takes out how hard each case is, which is most of the spread. */
export function pairedDifference(values: readonly number[], baseline: readonly number[], seed = 1): Estimate {
  const differences = values.map((value, index) => value - baseline[index]);
  return estimate(differences, seed);
}
