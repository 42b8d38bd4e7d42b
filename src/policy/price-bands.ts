import { priceLabel } from '../dialogue/labels.ts';
import type { Choice, Price } from '../dialogue/state.ts';
import { gradePrice } from '../ranking/budget.ts';
import { Grade } from '../retrieval/grade.ts';
import type { Rows } from '../retrieval/rows.ts';
import { capitalize } from '../common/format.ts';

const ROUND_STEPS = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 7.5, 10];
const CUTS = [0.25, 0.5, 0.75];

function roundPrice(price: number): number {
  const scale = 10 ** Math.floor(Math.log10(Math.max(1, price)));
  return (
    scale *
    ROUND_STEPS.reduce((best, step) =>
      Math.abs(step * scale - price) < Math.abs(best * scale - price) ? step : best,
    )
  );
}

export function knownPrices(rows: Rows, priceOf: (row: number) => number): Float64Array {
  const prices = new Float64Array(rows.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) if (!Number.isNaN((prices[count] = priceOf(rows[at])))) count++;
  return prices.subarray(0, count);
}

/** Up to four budgets, at round figures, that share out these known prices about evenly. */
export function priceBands(prices: Float64Array, currency: string): Choice[] {
  if (!prices.length) return [];
  const sorted = prices.toSorted();
  const cuts = [...new Set(CUTS.map((cut) => roundPrice(sorted[Math.floor(cut * sorted.length)])))];
  return [null, ...cuts]
    .map((min, at): Choice => {
      const price: Price = { min, max: cuts[at] ?? null, around: null };
      const value = priceLabel(price, currency);
      const count = prices.reduce((sum, each) => sum + Number(gradePrice(price, each) !== Grade.Lacks), 0);
      return {
        attribute: 'budget',
        value,
        label: capitalize(value),
        price,
        count,
      };
    })
    .filter(({ count }) => count);
}
