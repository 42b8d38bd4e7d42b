import type { Concept } from '../../analysis/concept.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import { holdersOf } from '../evidence/holders.ts';
import { arrayFor, type Integers } from '../../store/arrays.ts';
import type { Catalog } from '../../store/catalog.ts';
import { oncePer } from '../../common/lazy.ts';
import weights from '../data/weights.json';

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

/** The products that nobody means without saying so, such as those for children, unless the shopper has spoken to that. */
export function unasked(catalog: Catalog, { constraints, like }: DialogueState): Integers[] {
  const isOpen = ({ attribute }: Concept) =>
    like === null && !constraints.some((wish) => wish.attribute === attribute);
  return saidIfWanted(catalog).flatMap(({ concept, rows }) => (isOpen(concept) ? [rows] : []));
}

/** In the same kind of array as the rows of facts, since a loop that meets two kinds takes three times as long. */
const saidIfWanted = oncePer((catalog: Catalog) =>
  catalog.lexicon
    .marked('saidIfWanted')
    .map((concept) => ({ concept, rows: new (arrayFor(catalog.size))(holdersOf(catalog, concept)) })),
);
