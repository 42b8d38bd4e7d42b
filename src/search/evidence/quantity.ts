import { BoundedCache, oncePer } from '../../common/lazy.ts';
import { factorOf, measureOf } from '../../analysis/units.ts';
import type { Range } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import { Grade, silentGrades, type Grades } from './grade.ts';

/** The share by which a value may be off and still be the one asked for: a converted figure is a rounded one, and 1 TB is 1,000 or 1,024 GB. */
const SLACK = { same: 0.00005, converted: 0.005, data: 0.025 };
const CLOSE = 0.1;
const CACHED_QUANTITIES = 20;

/** Tests a value in its measure's base unit. `shopUnit` is the one that the listings use. */
function graderOf(
  { min, max, unit, open }: Range,
  shopUnit: string,
  lacking: number,
): (value: number) => number {
  const [low, high] = [(min ?? -Infinity) * factorOf(unit), (max ?? Infinity) * factorOf(unit)];
  const rounding =
    unit === shopUnit
      ? SLACK.same
      : measureOf(unit) === 'data'
        ? SLACK.data
        : min === max
          ? SLACK.converted
          : SLACK.same;
  const slack = open ? -rounding : rounding;
  return (value) => {
    if (value >= low * (1 - slack) && value <= high * (1 + slack)) return Grade.Title;
    return min === max && Math.abs(value - low) <= CLOSE * low ? Grade.Near : lacking;
  };
}

/** Visits each offer that gives a value of its own. */
export function eachQuantityGrade(
  catalog: Catalog,
  name: string,
  range: Range,
  visit: (offer: number, grade: number) => void,
): void {
  const attribute = catalog.attributes.quantity(name);
  if (attribute?.measure !== measureOf(range.unit)) return;
  const isExact = range.min === range.max;
  // A title that gives other lengths may just not give the one that was meant.
  const grade = graderOf(
    range,
    attribute.unit,
    isExact && attribute.source === 'any' ? Grade.Doubtful : Grade.Lacks,
  );
  const { offers, values } = catalog.attributes.readings(name);
  const isBound = range.min === null || range.max === null;
  for (let at = 0, best = 0; at < offers.length; at++) {
    // An offer's values ascend, so a bound is judged by the largest: a 50 ft hose of 1/2 in. is not under 25 ft.
    best = Math.max(isBound ? 0 : best, grade(values[at]));
    if (at + 1 < offers.length && offers[at + 1] === offers[at]) continue;
    visit(offers[at], best);
    best = 0;
  }
}

/** Grades every offer on a quantity. A variant that gives no value of its own has its product's. */
export function gradeQuantity(catalog: Catalog, name: string, range: Range): Grades {
  const { rowOf } = catalog.offers();
  const grades = silentGrades(rowOf.length);
  eachQuantityGrade(catalog, name, range, (offer, grade) => (grades[offer] = grade));
  for (let offer = catalog.size; offer < grades.length; offer++) {
    if (grades[offer] === Grade.Silent) grades[offer] = grades[rowOf[offer]];
  }
  return grades;
}

/** By offer, the largest value in the base unit, or NaN. */
export const largestValues = (catalog: Catalog, name: string): Float32Array =>
  largestByName(catalog).get(name, () => findLargest(catalog, name));

const largestByName = oncePer<Catalog, BoundedCache<string, Float32Array>>(
  () => new BoundedCache(CACHED_QUANTITIES),
);

function findLargest(catalog: Catalog, name: string): Float32Array {
  const { rowOf } = catalog.offers();
  const largest = new Float32Array(rowOf.length).fill(NaN);
  const { offers, values } = catalog.attributes.readings(name);
  for (let at = 0; at < offers.length; at++) largest[offers[at]] = values[at];
  for (let offer = catalog.size; offer < largest.length; offer++)
    if (Number.isNaN(largest[offer])) largest[offer] = largest[rowOf[offer]];
  return largest;
}
