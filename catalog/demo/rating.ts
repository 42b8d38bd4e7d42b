import type { Product } from '../../src/analysis/product.ts';
import type { Random } from '../../src/common/random.ts';
import type { Brand } from './tables.ts';

const UNRATED_CHANCE = 0.04;
/** Up to this many ratings, the average is made of whole stars, so that it is one that could occur. */
const FEW_RATINGS = 8;

/** Only the four basic operations are used: engines may round `Math.pow` and `Math.log` differently. */
export function rating(random: Random, brand: Brand): Pick<Product, 'average_rating' | 'rating_number'> {
  if (random() < UNRATED_CHANCE) return { average_rating: null, rating_number: 0 };
  const rank = random();
  // A long tail: dozens as a rule, thousands for a few, and more for cheaper brands.
  const count = Math.ceil((45 * (1 - rank)) / (rank + 0.005) / brand.tier);
  const flaws = random() * random();
  const quality = Math.min(4.9, 4.45 + 0.15 * brand.tier + 0.25 * random() - 1.6 * flaws);
  const average = count > FEW_RATINGS ? quality : Math.round(quality * count) / count;
  return { average_rating: Math.round(average * 10) / 10, rating_number: count };
}
