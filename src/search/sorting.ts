import type { Sort } from '../dialogue/state.ts';
import type { Catalog } from '../store/catalog.ts';
import type { Findings } from './evidence/evidence.ts';
import { largestValues } from './evidence/quantity.ts';
import type { Rows } from './rows.ts';
import { trustedRating } from './score/priors.ts';

const UNKNOWN = -1e12;

function keyOf(catalog: Catalog, { prices, offerOf }: Findings, sort: Sort): (row: number) => number {
  if (sort === 'rating') return (row) => trustedRating(catalog, row);
  if (sort === 'popular') return (row) => catalog.ratingCounts[row];
  const values = sort.startsWith('price')
    ? prices
    : largestValues(catalog, sort.slice(sort.indexOf(':') + 1));
  const sign = sort === 'price_high' || sort.startsWith('most') ? 1 : -1;
  return (row) => sign * values[offerOf(row)];
}

/** By row, a key that is highest for the first. A product whose value is unknown comes last, by its score. */
export function sortKeys(
  catalog: Catalog,
  findings: Findings,
  sort: Sort,
  rows: Rows,
  score?: Float32Array,
): Float64Array {
  const keys = new Float64Array(catalog.size);
  const key = keyOf(catalog, findings, sort);
  for (const row of rows) {
    const value = key(row);
    keys[row] = Number.isNaN(value) ? UNKNOWN + (score?.[row] ?? 0) : value;
  }
  return keys;
}
