import { capitalize } from '../../common/format.ts';
import type { Product } from '../../analysis/product.ts';
import { pick, type Random, seededRandom } from '../../common/random.ts';

const SYLLABLES =
  'ba ke lo mi nu ra so ti va ze dor fen gal hir jun kol mar pel quin rus sel tam vor wyn'.split(' ');
/** A real catalog's words keep growing with it, mostly through brands and model names. */
const PRODUCTS_PER_BRAND = 40;

function coin(random: Random, syllables: number): string {
  return capitalize(Array.from({ length: syllables }, () => pick(random, SYLLABLES)).join(''));
}

/** The start of one text and the end of another. */
function splice(random: Random, head: string, tail: string): string {
  const share = 0.3 + 0.4 * random();
  const [first, second] = [head.split(' '), tail.split(' ')];
  return [...first.slice(0, Math.ceil(share * first.length)), ...second.slice(share * second.length)].join(
    ' ',
  );
}

function blend(
  random: Random,
  parent: Product,
  kin: readonly Product[],
  store: string,
  serial: number,
): Product {
  const spliced = (field: 'features' | 'description') =>
    parent[field].map((text) => splice(random, text, pick(random, pick(random, kin)[field]) ?? text));
  const rated = pick(random, kin);
  return {
    parent_asin: `GROWN${serial}`,
    title: `${coin(random, 3)} ${splice(random, parent.title, pick(random, kin).title)}`,
    features: spliced('features'),
    description: spliced('description'),
    price: parent.price === null ? null : Math.round(parent.price * (70 + 60 * random())) / 100,
    categories: parent.categories,
    details: pick(random, kin).details,
    average_rating: rated.average_rating,
    rating_number: rated.rating_number,
    store,
  };
}

/** The products themselves, then new ones blended from several of one category, up to `count` in all. */
export function growProducts(products: readonly Product[], count: number, seed = 1): Product[] {
  const random = seededRandom(seed);
  const byCategory = new Map<string, Product[]>();
  const kinOf = products.map((product) => {
    const category = product.categories.join('>');
    const kin = byCategory.get(category) ?? [];
    byCategory.set(category, kin);
    kin.push(product);
    return kin;
  });
  const brands: string[] = [];
  const grown = [...products];
  while (grown.length < count) {
    if ((grown.length - products.length) % PRODUCTS_PER_BRAND === 0) brands.push(coin(random, 4));
    const parent = grown.length % products.length;
    grown.push(blend(random, products[parent], kinOf[parent], pick(random, brands), grown.length));
  }
  return grown;
}
