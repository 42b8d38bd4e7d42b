import type { Product } from '../../src/analysis/product.ts';
import { pick, seededRandom, shuffled } from '../../src/common/random.ts';
import { design } from './design.ts';
import { listing } from './listing.ts';
import { offer } from './offer.ts';
import { rating } from './rating.ts';
import { KINDS } from './tables.ts';

const DEFAULT_SEED = 1;
const DEFAULT_COUNT = 6000;

/** The fictional shop, priced in US dollars. A smaller count gives the first products of a larger one. */
export function demoProducts(seed = DEFAULT_SEED, count = DEFAULT_COUNT): Product[] {
  const random = seededRandom(seed);
  // One of each kind comes first, so that even a small shop has the whole range.
  const oneOfEach = shuffled(random, KINDS);
  const mix = KINDS.flatMap((kind) => Array.from({ length: kind.share }, () => kind));
  return Array.from({ length: count }, (_, index) => {
    const chosen = design(random, oneOfEach[index] ?? pick(random, mix));
    return {
      parent_asin: `DEMO${String(index + 1).padStart(5, '0')}`,
      ...listing(random, chosen),
      ...offer(random, chosen),
      ...rating(random, chosen.brand),
    };
  });
}
