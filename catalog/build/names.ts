import { codesOf, type Product } from '../../src/analysis/product.ts';
import { writeArray } from '../../src/store/format.ts';
import { nameHash } from '../../src/store/names.ts';
import type { Database } from '../../src/store/sqlite.ts';

/** Stores the hash of every title and code, sorted, beside the offer that goes by it. */
export function writeNames(database: Database, products: readonly Product[]): void {
  const names = [
    ...products.map((product) => [product.title, ...codesOf(product)]),
    ...products.flatMap(({ variants = [] }) => variants.map(codesOf)),
  ];
  const entries = names
    .flatMap((texts, offer) =>
      [...new Set(texts.map(nameHash))].flatMap((hash) => (hash === null ? [] : [{ hash, offer }])),
    )
    .sort((a, b) => a.hash - b.hash);
  writeArray(
    database,
    'nameHash',
    Uint32Array.from(entries, ({ hash }) => hash),
  );
  writeArray(
    database,
    'nameOffer',
    Uint32Array.from(entries, ({ offer }) => offer),
  );
}
