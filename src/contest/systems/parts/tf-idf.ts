import type { Catalog } from '../../../store/catalog.ts';
import { BoundedCache, oncePer } from '../../../common/lazy.ts';
import type { Hit } from '../../../store/text-index.ts';
import { indexTerms } from '../../../analysis/index-terms.ts';
import { bestHits } from './hits.ts';

export type Grain = 'word' | 'character';
type Counts = Map<string, number>;

const GRAM_LENGTH = 3;
const MAX_LISTING_TERMS = 150;
const CACHED_LISTINGS = 400;
const CACHED_TERMS = 20_000;

/** Inverse document frequency: how much a term tells, given how many of the products hold it. */
const rarity = (holders: number, products: number) => Math.log((products + 1) / (holders + 0.5));

export const rarityIn = oncePer(({ text, size }: Catalog) => {
  const known = new BoundedCache<string, number>(CACHED_TERMS);
  return (term: string) => known.get(term, () => rarity(text.frequency(term), size));
});

const listingsOf = oncePer((_: Catalog) => new BoundedCache<number, string[]>(CACHED_LISTINGS));

function listingTerms(catalog: Catalog, row: number): string[] {
  return listingsOf(catalog).get(row, () => {
    const { title, categories, features, details, description } = catalog.product(row);
    const text = [title, ...categories.slice(-2), ...features, ...Object.values(details), ...description];
    return indexTerms(text.join('\n')).slice(0, MAX_LISTING_TERMS);
  });
}

function gramsOf(term: string): string[] {
  const padded = ` ${term} `;
  const grams: string[] = [];
  for (let at = 0; at + GRAM_LENGTH <= padded.length; at++) grams.push(padded.slice(at, at + GRAM_LENGTH));
  return grams;
}

function countsOf(pieces: readonly string[]): Counts {
  const counts: Counts = new Map();
  for (const piece of pieces) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  return counts;
}

function unitVector(counts: Counts, idf: (piece: string) => number): Counts {
  const vector: Counts = new Map();
  let squares = 0;
  for (const [piece, count] of counts) {
    const weight = (1 + Math.log(count)) * idf(piece);
    vector.set(piece, weight);
    squares += weight * weight;
  }
  for (const [piece, weight] of vector) vector.set(piece, weight / Math.sqrt(squares || 1));
  return vector;
}

/** A word's rarity is the catalog's. The catalog counts no runs of letters, so theirs is judged among these listings. */
function idfOf(catalog: Catalog, grain: Grain, listings: readonly Counts[]): (piece: string) => number {
  if (grain === 'word') return rarityIn(catalog);
  const holders = countsOf(listings.flatMap((counts) => [...counts.keys()]));
  return (gram) => rarity(holders.get(gram) ?? 0, listings.length);
}

/** Some products by the cosine between their TF-IDF vector and the query's, all fields alike. */
export function rankByTfIdf(
  catalog: Catalog,
  query: readonly string[],
  rows: readonly number[],
  grain: Grain,
): Hit[] {
  const count = (words: readonly string[]) => countsOf(grain === 'word' ? words : words.flatMap(gramsOf));
  const listings = new Map(rows.map((row) => [row, count(listingTerms(catalog, row))]));
  const idf = idfOf(catalog, grain, [...listings.values()]);
  const sought = [...unitVector(count(query), idf)];
  const cosine = (row: number) => {
    const vector = unitVector(listings.get(row)!, idf);
    return sought.reduce((sum, [piece, weight]) => sum + weight * (vector.get(piece) ?? 0), 0);
  };
  return bestHits(rows, cosine, rows.length);
}
