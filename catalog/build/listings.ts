import { deflateSync, strToU8 } from 'fflate';
import { PRODUCTS_PER_BLOCK, writeArray } from '../../src/store/format.ts';
import type { Database } from '../../src/store/sqlite.ts';
import type { Product } from '../../src/analysis/product.ts';

const MAX_COUNT = 2 ** 32 - 1;

/** Stores each product as imported, and apart from that the little that its card shows. */
export function writeListings(
  database: Database,
  products: readonly Product[],
  position: Uint32Array,
  step: () => void,
): void {
  for (let from = 0; from < products.length; from += PRODUCTS_PER_BLOCK) {
    const block = deflateSync(strToU8(JSON.stringify(products.slice(from, from + PRODUCTS_PER_BLOCK))));
    database.run('INSERT INTO blocks VALUES (?, ?)', [from / PRODUCTS_PER_BLOCK, block]);
  }
  products.forEach(({ parent_asin, title, store, currency, image, url }, row) => {
    // SQLite's text ends at the first NUL.
    const shown = [title, store, currency, image, url].map((text) => text?.replaceAll('\0', '') ?? null);
    database.run('INSERT INTO listings VALUES (?, ?, ?, ?, ?, ?, ?)', [row, parent_asin, ...shown]);
    step();
  });
  writeArray(database, 'position', position);
  writeArray(
    database,
    'rating',
    Float32Array.from(products, (product) => product.average_rating ?? NaN),
  );
  writeArray(
    database,
    'ratingCount',
    Uint32Array.from(products, (product) => Math.min(Math.max(product.rating_number ?? 0, 0), MAX_COUNT)),
  );
}
