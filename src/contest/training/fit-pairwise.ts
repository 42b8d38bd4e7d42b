import { linearScore, type LinearModel } from '../systems/fable7/linear.ts';
import { shortened, type RankedList } from './lists.ts';

const L2 = 3;
const NEWTON_STEPS = 15;

/** Gauss-Jordan elimination, in place. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: number[][], vector: number[]): number[] {
  matrix.forEach((pivotRow, pivot) => {
    matrix.forEach((row, at) => {
      if (at === pivot) return;
      const factor = row[pivot] / pivotRow[pivot];
      pivotRow.forEach((value, column) => (row[column] -= factor * value));
      vector[at] -= factor * vector[pivot];
    });
  });
  return vector.map((value, at) => value / matrix[at][at]);
}

/** Logistic regression on the differences between each target and its rivals, by Newton's method. */
export function fitPairwise(lists: readonly RankedList[], featureCount: number): LinearModel {
  const pairs = lists.flatMap(({ target, others }) =>
    others.map((other) => target.map((value, at) => value - other[at])),
  );
  let weights = new Array<number>(featureCount).fill(0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const gradient = weights.map((weight) => -L2 * weight);
    const hessian = weights.map((_, row) => weights.map((_, column) => (row === column ? L2 : 0)));
    for (const pair of pairs) {
      const wrong = 1 / (1 + Math.exp(linearScore({ weights }, pair)));
      for (let row = 0; row < featureCount; row++) {
        if (!pair[row]) continue;
        gradient[row] += wrong * pair[row];
        const curvature = wrong * (1 - wrong) * pair[row];
        for (let column = 0; column < featureCount; column++)
          hessian[row][column] += curvature * pair[column];
      }
    }
    const change = solve(hessian, gradient);
    weights = weights.map((weight, at) => weight + change[at]);
  }
  return { weights: weights.map(shortened) };
}
