import type { DialogueState } from '../dialogue/state.ts';
import { holdersOf } from '../retrieval/holders.ts';
import type { Rows } from '../retrieval/rows.ts';
import type { Catalog } from '../store/catalog.ts';
import { oncePer } from '../common/lazy.ts';
import weights from './data/weights.json';

const USUAL_RATING = weights.prior.usualRating;
/** A rating counts in full only once it rests on several times this many. */
const RATINGS_TO_TRUST = weights.prior.ratingsToTrust;

/** A product's rating, drawn towards the usual one while few have rated it. */
export function trustedRating({ ratings, ratingCounts }: Catalog, row: number): number {
  if (Number.isNaN(ratings[row])) return 0;
  const count = Math.max(1, ratingCounts[row]);
  return (ratings[row] * count + USUAL_RATING * RATINGS_TO_TRUST) / (count + RATINGS_TO_TRUST);
}

/** A slight lean to well-liked products, which settles ties between equal fits. */
export const appeal = oncePer((catalog: Catalog) => {
  const { prior } = weights;
  const leans = new Float32Array(catalog.size);
  for (let row = 0; row < leans.length; row++) {
    const rating = trustedRating(catalog, row) || USUAL_RATING;
    leans[row] =
      prior.ratingCount * Math.log1p(catalog.ratingCounts[row]) + prior.rating * (rating - USUAL_RATING);
  }
  return leans;
});

/** The share of shoppers with a listing in mind who came to it as buyers do, and not by chance. */
const POPULAR_SHARE = weights.prior.popularShare;

/** The log of the chance that a product is the very one that a shopper has in mind. */
export const demand = oncePer(({ ratingCounts, size }: Catalog) => {
  const total = ratingCounts.reduce((sum, count) => sum + count, 0) || 1;
  const logs = new Float32Array(size);
  for (let row = 0; row < size; row++)
    logs[row] = Math.log((POPULAR_SHARE * ratingCounts[row]) / total + (1 - POPULAR_SHARE) / size);
  return logs;
});

const CHILDREN = { attribute: 'audience', value: 'kids' };
const forChildren = oncePer((catalog: Catalog) => holdersOf(catalog, CHILDREN));

/** Someone who shops for a child nearly always says so. Returns the products for children, if nobody was named. */
export function unaskedForChildren(catalog: Catalog, { constraints, like }: DialogueState): Rows {
  const isOpen = like === null && !constraints.some(({ attribute }) => attribute === CHILDREN.attribute);
  return isOpen ? forChildren(catalog) : new Uint32Array();
}
