import type { Price } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import { cachedGrades, Grade, type Grades } from './grade.ts';
import weights from '../data/weights.json';

/** An unknown price (NaN) is silent, not over budget. */
export function gradePrice({ min, max, around }: Price, price: number): number {
  if (Number.isNaN(price)) return Grade.Silent;
  if ((min !== null && price < min) || (max !== null && price > max)) return Grade.Lacks;
  if (around === null) return Grade.Title;
  const off = Math.abs(price - around);
  const { exact, close, near } = weights.around;
  if (off <= exact * around) return Grade.Title;
  if (off <= close * around) return Grade.Bullet;
  return off <= near * around ? Grade.Near : Grade.Lacks;
}

function gradePrices(budget: Price, prices: Float64Array): Grades {
  const grades = new Uint8Array(prices.length);
  for (let row = 0; row < prices.length; row++) grades[row] = gradePrice(budget, prices[row]);
  return grades;
}

/** `prices` are today's, in the budget's currency. The result is shared: don't change it. */
export const gradeBudget = (catalog: Catalog, budget: Price, prices: Float64Array): Grades =>
  cachedGrades(catalog, JSON.stringify([budget, catalog.offers().changes]), () =>
    gradePrices(budget, prices),
  );

/** How far a price lies outside a budget, as the log of a ratio. Zero within it, or if unknown. */
export function overshoot({ min, max }: Price, price: number): number {
  if (max !== null && price > max) return Math.log((price + 1) / (max + 1));
  return min !== null && price < min ? Math.log((min + 1) / (price + 1)) : 0;
}

/** By offer. A price in another currency cannot be compared, so it is as good as unknown. */
export function pricesIn(catalog: Catalog, currency = catalog.currency): Float64Array {
  const { price, rowOf, currencies, currencyOf } = catalog.offers();
  if (currencies.length === 1 && currencies[0] === currency) return price;
  return price.map((each, offer) => (currencies[currencyOf[rowOf[offer]]] === currency ? each : NaN));
}
