import type { Catalog } from '../store/catalog.ts';
import { BoundedCache, oncePer } from '../store/lazy.ts';
import { terms } from '../text/normalize.ts';
import { cosine } from '../text/vector.ts';
import { embed, rarity, vectorOf, wordVectors } from '../text/word-vectors.ts';

const CACHED_TERMS = 500;
const MAX_NEIGHBORS = 3;
const LEAST_SIMILARITY = 0.6;

/** The direction of some phrases, in the space of the catalog's product vectors. */
export function queryVector({ text, size }: Catalog, phrases: readonly string[]): Int8Array {
  return embed(
    [...new Set(phrases.flatMap(terms))].map((term) => [term, rarity(text.frequency(term), size)] as const),
  );
}

/** By row, the cosine between a query and each of these products. */
export function similarities(catalog: Catalog, query: Int8Array, rows: ArrayLike<number>): Float32Array {
  const { products } = catalog.vectors();
  const similarity = new Float32Array(catalog.size);
  for (let at = 0; at < rows.length; at++) similarity[rows[at]] = cosine(query, products, rows[at]);
  return similarity;
}

export interface Neighbor {
  term: string;
  similarity: number;
}

const neighborCache = oncePer<Catalog, BoundedCache<string, Neighbor[]>>(
  () => new BoundedCache(CACHED_TERMS),
);

/** The catalog's words that are closest in meaning to a term, closest first. */
export function neighborsOf(catalog: Catalog, term: string): Neighbor[] {
  return neighborCache(catalog).get(term, () => {
    const vector = vectorOf(term);
    const { table, terms: known } = wordVectors();
    const neighbors: Neighbor[] = [];
    for (const index of vector ? catalog.vectors().terms : []) {
      const similarity = cosine(vector!, table, index);
      if (similarity >= LEAST_SIMILARITY && known[index] !== term)
        neighbors.push({ term: known[index], similarity });
    }
    return neighbors.sort((a, b) => b.similarity - a.similarity).slice(0, MAX_NEIGHBORS);
  });
}
