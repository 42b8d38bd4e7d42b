import { firstRows } from '../common/sorted.ts';
import { readArray } from './arrays.ts';
import { readMeta } from './format.ts';
import type { Database } from './sqlite.ts';

/** Prices and stock. An offer's index is its product's row, or, past the last row, a variant's place. */
export interface Offers {
  /** NaN where unknown. A product's is the lowest that a shopper can pay. */
  readonly price: Float64Array;
  /** The price outside a sale. */
  readonly regular: Float64Array;
  readonly soldOut: Uint8Array;
  readonly hasSoldOut: boolean;
  /** A row's variants are the offers from `variantStart[row]` up to `variantStart[row + 1]`. */
  readonly variantStart: Uint32Array;
  /** For each offer, its product's row. */
  readonly rowOf: Uint32Array;
  /** The catalog's own currency first. `currencyOf` gives each row's place in this list. */
  readonly currencies: readonly string[];
  readonly currencyOf: Uint8Array;
  /** How many times a price has changed since the catalog was opened. */
  changes: number;
  /** Starts and ends the sales whose time has come. */
  advance(now: number): void;
}

function withVariants(variantStart: Uint32Array): Uint32Array {
  const rowOf = new Uint32Array(variantStart.at(-1)!);
  for (let row = 0; row < variantStart.length - 1; row++)
    rowOf.fill(row, variantStart[row], variantStart[row + 1])[row] = row;
  return rowOf;
}

export function openOffers(database: Database): Offers {
  const price = readArray(database, 'price', Float64Array);
  const ifSales = readArray(database, 'regular', Float64Array);
  const regular = ifSales.length ? ifSales : price;
  const soldOut = readArray(database, 'soldOut', Uint8Array);
  const variantStart = readArray(database, 'variantStart', Uint32Array);
  const rowCount = variantStart.length - 1;
  const rowOf = price.length === rowCount ? firstRows(rowCount) : withVariants(variantStart);
  let appliedUntil = -Number.MAX_VALUE;
  return {
    price,
    regular,
    soldOut,
    hasSoldOut: soldOut.includes(1),
    variantStart,
    rowOf,
    currencies: readMeta<string[]>(database, 'currencies')!,
    currencyOf: readArray(database, 'currency', Uint8Array),
    changes: 0,
    advance(now) {
      const steps = database.rows<[number, number | null, number | null]>(
        'SELECT offer, price, regular FROM price_steps WHERE since > ? AND since <= ? ORDER BY since',
        [appliedUntil, now],
      );
      for (const [offer, newPrice, newRegular] of steps) {
        price[offer] = newPrice ?? NaN;
        regular[offer] = newRegular ?? NaN;
      }
      this.changes += steps.length;
      appliedUntil = Math.max(appliedUntil, now);
    },
  };
}
