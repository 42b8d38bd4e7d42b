import { deflateSync, strToU8 } from 'fflate';
import { writeArray, writeLookup } from '../../src/store/arrays.ts';
import { writeMeta } from '../../src/store/format.ts';
import { hashText } from '../../src/store/quote-hash.ts';
import { dailyPartOf, lastingPartOf } from '../../src/store/product-parts.ts';
import type { Writer } from '../../src/store/sqlite.ts';
import type { Product } from '../../src/analysis/product.ts';

const MAX_COUNT = 2 ** 32 - 1;

/** A larger block deflates better, and takes longer to open for one product. */
const BLOCK_BYTES = 96_000;
/** Fixed, since nothing before the daily tables may change with a price. */
const PRODUCTS_PER_DAILY_BLOCK = 256;

function writeBlocks(database: Writer, table: string, rows: readonly unknown[], given?: number): void {
  const texts = rows.map((row) => JSON.stringify(row));
  const meanLength = texts.reduce((sum, text) => sum + text.length, 0) / texts.length;
  const size = given ?? Math.ceil(BLOCK_BYTES / meanLength);
  writeMeta(database, table, size);
  for (let from = 0; from < rows.length; from += size) {
    const block = deflateSync(strToU8(`[${texts.slice(from, from + size)}]`));
    database.run(`INSERT INTO ${table} VALUES (?, ?)`, [from / size, block]);
  }
}

/** Stores each product as imported, and apart from that the little that its card shows. */
export function writeListings(database: Writer, products: readonly Product[], position: Uint32Array): void {
  writeBlocks(database, 'blocks', products.map(lastingPartOf));
  writeBlocks(database, 'daily_blocks', products.map(dailyPartOf), PRODUCTS_PER_DAILY_BLOCK);
  products.forEach(({ parent_asin, title, store, currency, image, url }, row) => {
    // SQLite's text ends at the first NUL.
    const shown = [title, store, currency, image, url].map((text) => text?.replaceAll('\0', '') ?? null);
    database.run('INSERT INTO listings VALUES (?, ?, ?, ?, ?, ?, ?)', [row, parent_asin, ...shown]);
  });
  writeLookup(
    database,
    'ids',
    products.map(({ parent_asin: id }) => hashText(id)),
    [...products.keys()],
  );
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
