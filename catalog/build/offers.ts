import { writeArray } from '../../src/store/arrays.ts';
import { writeMeta } from '../../src/store/format.ts';
import type { Writer } from '../../src/store/sqlite.ts';
import { bestOffer, isSoldOut, offerPrice, type Offer, type Product } from '../../src/analysis/product.ts';

interface Priced {
  /** Those whose sales can move the price. */
  offers: Offer[];
  at(now: number): Offer;
  soldOut: boolean;
}

function saleBoundaries(offers: Offer[]): number[] {
  const instants = offers.flatMap(({ sale }) =>
    sale ? [Date.parse(sale.from ?? ''), Date.parse(sale.until ?? '') + 1] : [],
  );
  return [...new Set(instants.filter(Number.isFinite))];
}

/** Stores prices as they are before any dated sale, and each later change with its time, so that no build depends on the clock. */
export function writeOffers(database: Writer, products: readonly Product[], currency: string): void {
  const priced = products.map((product): Priced => ({
    offers: [product, ...(product.variants ?? [])],
    at: (now) => bestOffer(product, now),
    soldOut: isSoldOut(product),
  }));
  const variantStart = new Uint32Array(products.length + 1).fill(products.length);
  products.forEach(({ variants = [] }, row) => {
    for (const variant of variants)
      priced.push({ offers: [variant], at: () => variant, soldOut: variant.inStock === false });
    variantStart[row + 1] = priced.length;
  });
  const price = new Float64Array(priced.length);
  const regular = new Float64Array(priced.length);
  const hasSales = priced.some(({ offers }) => offers.some(({ sale }) => sale));
  priced.forEach(({ offers, at }, index) => {
    const first = at(-Infinity);
    price[index] = offerPrice(first, -Infinity) ?? NaN;
    regular[index] = first.price ?? NaN;
    for (const since of saleBoundaries(offers)) {
      const offer = at(since);
      database.run('INSERT INTO price_steps VALUES (?, ?, ?, ?)', [
        since,
        index,
        offerPrice(offer, since),
        offer.price,
      ]);
    }
  });
  writeArray(database, 'price', price);
  writeArray(database, 'regular', hasSales ? regular : new Float64Array());
  writeArray(
    database,
    'soldOut',
    Uint8Array.from(priced, ({ soldOut }) => Number(soldOut)),
  );
  const currencies = [...new Set([currency, ...products.flatMap((product) => product.currency ?? [])])];
  writeMeta(database, 'currencies', currencies);
  writeArray(
    database,
    'currency',
    Uint8Array.from(products, (product) => currencies.indexOf(product.currency ?? currency)),
  );
  writeArray(database, 'variantStart', variantStart);
}
