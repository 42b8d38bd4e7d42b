import { deflateSync, strToU8 } from 'fflate';
import { PRODUCTS_PER_BLOCK, PRODUCTS_PER_DAILY_BLOCK, writeArray } from '../../src/store/format.ts';
import { dailyPartOf, lastingPartOf } from '../../src/store/product-parts.ts';
import type { Database } from '../../src/store/sqlite.ts';
import type { Product } from '../../src/analysis/product.ts';

const MAX_COUNT = 2 ** 32 - 1;

function writeBlocks(database: Database, table: string, rows: readonly unknown[], size: number): void {
  for (let from = 0; from < rows.length; from += size) {
    const block = deflateSync(strToU8(JSON.stringify(rows.slice(from, from + size))));
    database.run(`INSERT INTO ${table} VALUES (?, ?)`, [from / size, block]);
  }
}

/** Stores each product as imported, and apart from that the little that its card shows. */
export function writeListings(
  database: Database,
  products: readonly Product[],
  position: Uint32Array,
  step: () => void,
): void {
  writeBlocks(database, 'blocks', products.map(lastingPartOf), PRODUCTS_PER_BLOCK);
  writeBlocks(database, 'daily_blocks', products.map(dailyPartOf), PRODUCTS_PER_DAILY_BLOCK);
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
