// A product is stored in three parts: what its card shows, what changes daily, and the rest. Nothing is stored twice.
import type { Offer, Product } from '../analysis/product.ts';

type Daily = Partial<Pick<Product, 'price' | 'sale' | 'inStock' | 'card'>>;
/** The product's, then each variant's. */
export type DailyPart = Daily[];
export type ShownPart = [id: string, title: string, brand: string | null];

const offersOf = (product: Product): (Offer & Daily)[] => [product, ...(product.variants ?? [])];

export const dailyPartOf = (product: Product): DailyPart =>
  offersOf(product).map(({ price, sale, inStock, card }) => ({
    price: price ?? undefined,
    sale,
    inStock,
    card,
  }));

const NOT_DAILY = { price: null, sale: undefined, inStock: undefined, card: undefined };
/** SQLite's text ends at a NUL and mends a lone surrogate, so such text stays here. */
const unlessShown = (text: string | null) => (text && /[\0\p{Cs}]/u.test(text) ? text : null);

export const lastingPartOf = (product: Product): object => ({
  ...product,
  ...NOT_DAILY,
  parent_asin: unlessShown(product.parent_asin),
  title: unlessShown(product.title),
  store: unlessShown(product.store),
  variants: product.variants?.map((variant) => ({ ...variant, ...NOT_DAILY })),
});

/** Fills the lasting part in, and returns it. */
export function joinParts(product: Product, [id, title, brand]: ShownPart, daily: DailyPart): Product {
  product.parent_asin ??= id;
  product.title ??= title;
  product.store ??= brand;
  offersOf(product).forEach((offer, at) => Object.assign(offer, daily[at]));
  return product;
}
