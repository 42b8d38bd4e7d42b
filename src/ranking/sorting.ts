import type { Sort } from '../dialogue/state.ts';
import type { Rows } from '../retrieval/rows.ts';
import type { Catalog } from '../store/catalog.ts';
import type { Findings } from './evidence.ts';
import { trustedRating } from './priors.ts';
import { Verdict } from './verdict.ts';

/** Below every other band, yet small enough to keep the order within it. */
const SKIPPED_BAND = 2 ** 23;

/** Squeezes a quantity of any size into [0, 1), keeping its order. */
const squeezed = (quantity: number) => 1 - 1 / (1 + Math.log1p(Math.max(0, quantity)));

function sortKey(catalog: Catalog, { offers, offerOf }: Findings, sort: Sort, row: number): number {
  if (sort === 'rating') return squeezed(trustedRating(catalog, row));
  if (sort === 'popular') return squeezed(catalog.ratingCounts[row]);
  const price = offers.price[offerOf(row)];
  if (Number.isNaN(price)) return 0;
  return (sort === 'price_high' ? 1 + squeezed(price) : 2 - squeezed(price)) / 2.5;
}

/** Sorts within bands, so that the cheapest near miss never comes before the dearest match. */
export function sortScores(
  catalog: Catalog,
  findings: Findings,
  sort: Sort,
  rows: Rows,
  skipped: readonly number[],
): Float64Array {
  const keys = new Float64Array(catalog.size);
  for (const row of rows)
    keys[row] = sortKey(catalog, findings, sort, row) - findings.offers.soldOut[findings.offerOf(row)];
  for (const { criterion, grades, verdicts } of findings.evidence) {
    const worst = criterion.polarity === 'want' ? Verdict.Match : Verdict.Unknown;
    const band = 2 * Math.ceil(criterion.importance);
    for (const row of rows) keys[row] -= band * Math.max(0, verdicts[grades[row]] - worst);
  }
  for (const row of skipped) keys[row] -= SKIPPED_BAND;
  return keys;
}
