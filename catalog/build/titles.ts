import { indexTerms } from '../../src/analysis/index-terms.ts';
import type { Product } from '../../src/analysis/product.ts';
import { writeArray, writeLookup } from '../../src/store/arrays.ts';
import type { Database } from '../../src/store/sqlite.ts';
import { NO_OFFSET } from '../../src/store/text-index.ts';
import { brandOf } from '../analysis/goods.ts';
import type { Title } from '../analysis/title-heads.ts';

const ACCESSORY_LINKS = indexTerms('for fits compatible');

/** A number for each distinct name, from 1. Zero for none. */
function numbered(names: readonly (string | undefined)[]): Uint32Array {
  const ids = new Map<string, number>();
  return new Uint32Array(names.map((name) => (name ? (ids.get(name) ?? ids.set(name, ids.size + 1).size) : 0)));
}

/** Stores the shape of each title. */
export function writeTitles(database: Database, products: readonly Product[], titles: readonly Title[]): void {
  const write = (name: string, offsetIn: (title: Title) => number) =>
    writeArray(
      database,
      name,
      new Uint8Array(titles.map(offsetIn).map((offset) => (offset < 0 ? NO_OFFSET : Math.min(offset, NO_OFFSET)))),
    );
  write('titleLength', ({ terms }) => terms.length);
  write('headOffset', ({ head }) => head);
  write('otherHeadOffset', ({ otherHead }) => otherHead);
  write('forOffset', ({ terms }) => terms.findIndex((term) => ACCESSORY_LINKS.includes(term)));
  writeArray(database, 'head', numbered(titles.map(({ terms, head }) => terms[head])));
  writeArray(database, 'shelf', numbered(products.map(({ categories }) => categories.at(-1)?.toLowerCase())));
}

/** Stores the titles that name another brand than their own, so that counting a facet's brands reads no postings. */
export function writeTitledBrands(
  database: Database,
  products: readonly Product[],
  titles: readonly Title[],
  brands: readonly { id: number; value: string }[],
): void {
  const starting = new Map<string, { id: number; value: string; name: string[] }[]>();
  for (const brand of brands) {
    const name = indexTerms(brand.value);
    if (!starting.has(name[0])) starting.set(name[0], []);
    starting.get(name[0])!.push({ ...brand, name });
  }
  const [ids, rows]: number[][] = [[], []];
  titles.forEach(({ terms }, row) =>
    terms.forEach((term, from) =>
      starting.get(term)?.forEach(({ id, value, name }) => {
        if (name.some((each, at) => terms[from + at] !== each) || value === brandOf(products[row])) return;
        ids.push(id);
        rows.push(row);
      }),
    ),
  );
  writeLookup(database, 'titled', ids, rows);
}
