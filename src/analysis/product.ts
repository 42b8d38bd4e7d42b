export interface Sale {
  price: number;
  /** ISO 8601 instants. They are judged when the product is shown, not when it is imported. */
  from?: string;
  until?: string;
}

export interface Offer {
  /** The regular price. */
  price: number | null;
  sale?: Sale;
  /** Left out where stock is unknown, which is not sold out. */
  inStock?: boolean;
  sku?: string;
  /** A GTIN, EAN, UPC or ISBN, as written. */
  barcode?: string;
  /** The address that opens this very offer in the shop. */
  url?: string;
  /** Left out where the export has no id, or a choice is still open. `cartLink` makes the link. */
  cart?: CartItem;
}

export interface CartItem {
  platform: 'shopify' | 'woocommerce';
  /** The shop's address, with no slash at its end. */
  shop: string;
  id: string;
}

export interface Variant extends Offer {
  /** Option names as the shop writes them: `{ Color: 'Navy', Size: 'M' }`. */
  options: Record<string, string>;
  image?: string;
}

/** One thing that a shopper would pick, as imported. The field names are the contest's. All text is plain. */
export interface Product extends Offer {
  parent_asin: string;
  title: string;
  features: string[];
  description: string[];
  /** Root first. */
  categories: string[];
  details: Record<string, string>;
  average_rating: number | null;
  rating_number: number | null;
  store: string | null;
  /** ISO 4217. Left out, it is the catalog's. */
  currency?: string;
  /** An http(s) address, or a path relative to the site. */
  image?: string;
  variants?: Variant[];
  /** The evidence card, only where the row as written gives one that these fields would not (a price of `20.0`). */
  card?: string[];
}

/** Each option with its values, in the shop's own order. */
export function optionsOf(variants: Variant[]): [name: string, values: string[]][] {
  const options = new Map<string, Set<string>>();
  for (const [name, value] of variants.flatMap((variant) => Object.entries(variant.options))) {
    options.set(name, (options.get(name) ?? new Set<string>()).add(value));
  }
  return [...options].map(([name, values]) => [name, [...values]]);
}

export function offerPrice({ price, sale }: Offer, now: number): number | null {
  if (!sale) return price;
  const started = sale.from === undefined || Date.parse(sale.from) <= now;
  const ended = sale.until !== undefined && Date.parse(sale.until) < now;
  return started && !ended ? sale.price : price;
}

export function isSoldOut(product: Product): boolean {
  const offers: Offer[] = product.variants?.length ? product.variants : [product];
  return offers.every((offer) => offer.inStock === false);
}

/** The first of the cheapest offers that have a price. Sold-out ones count only when all are. */
export function cheapestBy(
  offers: readonly Offer[],
  priceOf: (offer: Offer) => number | null,
): Offer | undefined {
  const priced = offers.filter((offer) => priceOf(offer) !== null);
  const available = priced.filter((offer) => offer.inStock !== false);
  const candidates = available.length ? available : priced;
  return candidates.reduce((best, offer) => (priceOf(offer)! < priceOf(best)! ? offer : best), candidates[0]);
}

/** The offer with the lowest price that a shopper can pay. */
export function bestOffer(product: Product, now: number): Offer {
  return cheapestBy(product.variants ?? [], (variant) => offerPrice(variant, now)) ?? product;
}

export function lowestPrice(product: Product, now: number): number | null {
  return offerPrice(bestOffer(product, now), now);
}

const CODE_DETAIL =
  /^(?:item |manufacturer )?(?:(?:model|part)[ _]?(?:number|no\.?|#)|mpn|sku|isbn(?:-1[03])?|upc|ean|gtin|model)$/i;

/** The SKU, barcode and model number by which a shopper may ask for a product or a variant. */
export function codesOf(offer: Product | Variant): string[] {
  const details = 'details' in offer ? Object.entries(offer.details) : [];
  const listed = details.flatMap(([name, value]) =>
    CODE_DETAIL.test(name) && /\d/.test(value) ? [value] : [],
  );
  return [offer.sku, offer.barcode, ...listed].filter((code) => code !== undefined);
}
