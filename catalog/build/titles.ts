import { indexTerms } from '../../src/analysis/index-terms.ts';
import type { Product } from '../../src/analysis/product.ts';
import { writeArray, writeLookup } from '../../src/store/arrays.ts';
import { writeMeta } from '../../src/store/format.ts';
import type { Database } from '../../src/store/sqlite.ts';
import { NO_OFFSET, type TextMeasures } from '../../src/store/text-index.ts';
import { brandOf } from '../analysis/goods.ts';
import type { Title } from '../analysis/title-heads.ts';

const ACCESSORY_LINKS = indexTerms('for fits compatible');

/** A number for each distinct name, from 1. Zero for none. */
function numbered(names: readonly (string | undefined)[]): Uint32Array {
  const ids = new Map<string, number>();
  return new Uint32Array(
    names.map((name) => (name ? (ids.get(name) ?? ids.set(name, ids.size + 1).size) : 0)),
  );
}

function groupSizes(groups: Uint32Array): number[] {
  const sizes = [0];
  for (const id of groups) sizes[id] = (sizes[id] ?? 0) + 1;
  return sizes;
}

const meanOf = (lengths: Uint8Array | Uint16Array) =>
  [...lengths].reduce((sum, length) => sum + length) / lengths.length || 1;

/** Stores the shape of each title, and what titles and texts are measured against. */
export function writeTitles(
  database: Database,
  products: readonly Product[],
  titles: readonly Title[],
  textLengths: Uint16Array,
): void {
  const offsets = (offsetIn: (title: Title) => number) =>
    new Uint8Array(
      titles.map(offsetIn).map((offset) => (offset < 0 ? NO_OFFSET : Math.min(offset, NO_OFFSET))),
    );
  const arrays = {
    textLength: textLengths,
    titleLength: offsets(({ terms }) => terms.length),
    headOffset: offsets(({ head }) => head),
    otherHeadOffset: offsets(({ otherHead }) => otherHead),
    forOffset: offsets(({ terms }) => terms.findIndex((term) => ACCESSORY_LINKS.includes(term))),
    head: numbered(titles.map(({ terms, head }) => terms[head])),
    shelf: numbered(products.map(({ categories }) => categories.at(-1)?.toLowerCase())),
  };
  for (const [name, array] of Object.entries(arrays)) writeArray(database, name, array);
  const measures: TextMeasures = {
    meanTitle: meanOf(arrays.titleLength),
    meanText: meanOf(textLengths),
    headSizes: groupSizes(arrays.head),
    shelfSizes: groupSizes(arrays.shelf),
  };
  writeMeta(database, 'measures', measures);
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
