import { readArray } from './format.ts';
import type { Database } from './sqlite.ts';

/** Prices and stock. An offer's index is its product's row, or, past the last row, a variant's place. */
export interface Offers {
  /** NaN where unknown. A product's is the lowest that a shopper can pay. */
  readonly price: Float64Array;
  /** The price outside a sale. */
  readonly regular: Float64Array;
  readonly soldOut: Uint8Array;
  /** A row's variants are the offers from `variantStart[row]` up to `variantStart[row + 1]`. */
  readonly variantStart: Uint32Array;
  /** Starts and ends the sales whose time has come. */
  advance(now: number): void;
}

export function openOffers(database: Database): Offers {
  const price = readArray(database, 'price', Float64Array);
  const regular = readArray(database, 'regular', Float64Array);
  let appliedUntil = -Number.MAX_VALUE;
  return {
    price,
    regular,
    soldOut: readArray(database, 'soldOut', Uint8Array),
    variantStart: readArray(database, 'variantStart', Uint32Array),
    advance(now) {
      const steps = database.rows<[number, number | null, number | null]>(
        'SELECT offer, price, regular FROM price_steps WHERE since > ? AND since <= ? ORDER BY since',
        [appliedUntil, now],
      );
      for (const [offer, newPrice, newRegular] of steps) {
        price[offer] = newPrice ?? NaN;
        regular[offer] = newRegular ?? NaN;
      }
      appliedUntil = Math.max(appliedUntil, now);
    },
  };
}
