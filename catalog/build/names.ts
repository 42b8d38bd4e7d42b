import { codesOf, type Product } from '../../src/analysis/product.ts';
import { writeLookup } from '../../src/store/arrays.ts';
import { nameHash } from '../../src/store/names.ts';
import type { Writer } from '../../src/store/sqlite.ts';

/** Stores the hash of every title and code, beside the offer that goes by it. */
export function writeNames(database: Writer, products: readonly Product[]): void {
  const names = [
    ...products.map((product) => [product.title, ...codesOf(product)]),
    ...products.flatMap(({ variants = [] }) => variants.map(codesOf)),
  ];
  const [hashes, offers]: number[][] = [[], []];
  names.forEach((texts, offer) =>
    texts.map(nameHash).forEach((hash, at, own) => {
      if (hash === null || own.indexOf(hash) < at) return;
      hashes.push(hash);
      offers.push(offer);
    }),
  );
  writeLookup(database, 'names', hashes, offers);
}
