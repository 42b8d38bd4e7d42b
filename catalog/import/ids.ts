import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Product } from '../../src/analysis/product.ts';
import usual from '../formats/data/table-columns.json';
import { wordsOf } from '../formats/values/names.ts';

const MAX_SLUG_LENGTH = 60;
const DIGEST_LENGTH = 8;

const folded = (text: string) => text.normalize('NFKC').toLowerCase();
const words = (text: string) => folded(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['product'];
const isTrait = ([name]: [string, string]) => wordsOf(name).some((word) => usual.traits.includes(word));
const valuesOf = (details: [string, string][]) => details.map(([, value]) => folded(value)).sort();

/**
 * What tells products apart, from what an owner is least likely to edit to the most. Each is used only among
 * products that are alike in all before it, so a new price or description changes an id only as a last resort.
 */
const MARKS: ((product: Product) => unknown)[] = [
  ({ title, details }) => [words(title), valuesOf(Object.entries(details).filter(isTrait))],
  ({ title, store, categories, details, barcode }) => [
    title,
    store,
    categories,
    valuesOf(Object.entries(details)),
    barcode,
  ],
  ({ description, features, image }) => [description, features, image],
  ({ price, sale, url, variants }) => [price, sale, url, variants],
];

function groupBy(products: readonly Product[], keyOf: (product: Product) => string): Map<string, Product[]> {
  const groups = new Map<string, Product[]>();
  for (const product of products) {
    const key = keyOf(product);
    if (!groups.get(key)?.push(product)) groups.set(key, [product]);
  }
  return groups;
}

function tellApart(products: Product[], stem: string, level = 0, earlier = ''): void {
  const digestOf = (product: Product) =>
    bytesToHex(sha256(utf8ToBytes(earlier + JSON.stringify(MARKS[level](product))))).slice(0, DIGEST_LENGTH);
  for (const [digest, alike] of groupBy(products, digestOf)) {
    if (alike.length > 1 && level + 1 < MARKS.length) tellApart(alike, stem, level + 1, digest);
    // Only rows that are the same in every way go by their order.
    else
      alike.forEach(
        (product, index) => (product.parent_asin = `${stem}-${digest}${index ? `-${index + 1}` : ''}`),
      );
  }
}

/**
 * Gives an id to each product that has none, or shares one. It is made from the product itself and never from its
 * place, so that a shopper's saved product is still itself after any other is added, moved or removed.
 */
export function settleIds(products: readonly Product[]): void {
  const stemOf = ({ parent_asin, title }: Product) =>
    parent_asin || [...words(title).join('-')].slice(0, MAX_SLUG_LENGTH).join('');
  for (const [stem, alike] of groupBy(products, stemOf)) {
    const given = alike.filter(({ parent_asin }) => parent_asin);
    const unsettled = given.length === 1 ? alike.filter(({ parent_asin }) => !parent_asin) : alike;
    tellApart(unsettled, stem);
  }
}
