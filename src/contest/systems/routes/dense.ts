import type { Catalog } from '../../../store/catalog.ts';
import { indexTerms as terms } from '../../../analysis/index-terms.ts';
import { cosine } from '../../vectors/vector.ts';
import { embed, rarity } from '../../vectors/word-vectors.ts';

/** The direction of some phrases, in the space of the catalog's product vectors. */
export function queryVector({ text, size }: Catalog, phrases: readonly string[]): Int8Array {
  return embed(
    [...new Set(phrases.flatMap(terms))].map((term) => [term, rarity(text.frequency(term), size)] as const),
  );
}

/** By row, the cosine between a query and each of these products. */
export function similarities(catalog: Catalog, query: Int8Array, rows: ArrayLike<number>): Float32Array {
  const products = catalog.vectors();
  const similarity = new Float32Array(catalog.size);
  for (let at = 0; at < rows.length; at++) similarity[rows[at]] = cosine(query, products, rows[at]);
  return similarity;
}
