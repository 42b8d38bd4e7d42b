import { indexTerms } from '../../../analysis/index-terms.ts';
import { tokenize } from '../../../analysis/normalize.ts';
import { oncePer } from '../../../common/lazy.ts';
import type { Rows } from '../../../search/rows.ts';
import type { Catalog } from '../../../store/catalog.ts';
import type { Hit } from '../../../store/text-index.ts';
import { bestHits } from '../parts/hits.ts';
import type { Query } from '../parts/query.ts';
import { rarityIn } from '../parts/tf-idf.ts';
import { cosine, DIMENSIONS } from './vector.ts';
import { embed, wordVectors } from './word-vectors.ts';

const TITLE_WEIGHT = 2.5;
/** A listing's first words are about the product, and its last about laundry and shipping. */
const MAX_BODY_TERMS = 40;

/** The direction of a listing's words, the rarer and those of its title counting more. */
function productVector(catalog: Catalog, row: number): Int8Array {
  const { title, categories, features, details, store, description } = catalog.product(row);
  const known = (text: string) =>
    tokenize(text).flatMap(({ term }) => (wordVectors().indexes.has(term) ? term : []));
  const inTitle = new Set(known(title));
  const terms = new Set(inTitle);
  const most = inTitle.size + MAX_BODY_TERMS;
  for (const text of [
    ...categories.slice(-2),
    ...features,
    ...Object.values(details),
    store ?? '',
    ...description,
  ]) {
    if (terms.size >= most) break;
    for (const term of known(text)) terms.add(term);
  }
  const rarityOf = rarityIn(catalog);
  return embed(
    [...terms].slice(0, most).map((term) => [term, rarityOf(term) * (inTitle.has(term) ? TITLE_WEIGHT : 1)]),
  );
}

/** Each product's vector is made when it is first searched, so that no catalog file carries them. */
const vectorsOf = oncePer(({ size }: Catalog) => ({
  table: new Int8Array(size * DIMENSIONS),
  isMade: new Uint8Array(size),
}));

export function closestInMeaning({ catalog, clauses }: Query, rows: Rows, limit: number): Hit[] {
  const terms = new Set(clauses.flatMap(({ wordings, label }) => (wordings.length ? indexTerms(label) : [])));
  const sought = embed(Array.from(terms, (term) => [term, rarityIn(catalog)(term)]));
  if (!sought.some(Boolean)) return [];
  const { table, isMade } = vectorsOf(catalog);
  for (const row of rows) {
    if (!isMade[row]) table.set(productVector(catalog, row), row * DIMENSIONS);
    isMade[row] = 1;
  }
  return bestHits(rows, (row) => cosine(sought, table, row), limit).filter(({ score }) => score > 0);
}
