import type { Category, Constraint } from '../dialogue/state.ts';
import type { Lookups } from '../retrieval/lookups.ts';
import { rowsWhere, type Rows } from '../retrieval/rows.ts';
import type { Catalog } from '../store/catalog.ts';
import { oncePer } from '../common/lazy.ts';
import { inColumns, phrase } from '../store/match.ts';
import { terms } from '../analysis/normalize.ts';
import { conceptOf } from './criteria.ts';
import type { Findings } from './evidence.ts';
import weights from './data/weights.json';

/** One word to look for, and how much it counts. */
export interface SoughtTerm {
  term: string;
  weight: number;
}

const MAX_TERMS_A_WISH = 4;
/** A word in more listings than this costs a long read and tells little. */
const COMMON_SHARE = 0.3;
const SMALL_CATALOG = 2000;

function tellingTerms(catalog: Catalog, text: string): string[] {
  const limit = Math.max(SMALL_CATALOG, COMMON_SHARE * catalog.size);
  return [...new Set(terms(text))]
    .map((term) => ({ term, count: catalog.text.frequency(term) || limit }))
    .filter(({ count }) => count <= limit)
    .sort((a, b) => a.count - b.count)
    .slice(0, MAX_TERMS_A_WISH)
    .map(({ term }) => term);
}

/** The words of wishes that name no concept, and the shopper's own words for those that do. A quotation is sought whole. */
export function soughtTerms(
  catalog: Catalog,
  category: Category | null,
  constraints: readonly Constraint[],
): SoughtTerm[] {
  const { lexical } = weights;
  const sought = new Map<string, number>();
  const seek = (words: string[], weight: number) => {
    const each = weight / words.length ** lexical.phraseDamping;
    for (const word of words) sought.set(word, Math.max(each, sought.get(word) ?? 0));
  };
  if (category) seek(tellingTerms(catalog, category.said ?? category.value), lexical.categoryName);
  for (const wish of constraints) {
    if (wish.polarity === 'avoid' || wish.quoted) continue;
    const concept = conceptOf(wish);
    const named = concept ? terms(concept.value) : [];
    const words = tellingTerms(catalog, `${wish.value} ${wish.said ?? ''}`).filter(
      (term) => !named.includes(term),
    );
    seek(words, concept ? lexical.said : 1);
  }
  return Array.from(sought, ([term, weight]) => ({ term, weight }));
}

/** By length. A long listing holds many words by chance, so each says less. */
const bodyCredits = oncePer(({ text: { lengths } }: Catalog) => {
  const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  const { body, lengthExponent } = weights.lexical;
  const byLength = new Float32Array(lengths.reduce((most, length) => Math.max(most, length), 0) + 1);
  return byLength.map((_, length) => Math.min(1, body * (mean / (length + 1)) ** lengthExponent));
});

/** Adds a word's gain to each of its holders. `titled` have it in their title, and get the full credit. */
function creditHolders(
  score: Float32Array,
  catalog: Catalog,
  holders: Rows,
  titled: Rows,
  weight: number,
  silent: number,
): void {
  const { lengths } = catalog.text;
  const body = bodyCredits(catalog);
  for (let at = 0, next = 0; at < holders.length; at++) {
    const row = holders[at];
    while (next < titled.length && titled[next] < row) next++;
    const credit = next < titled.length && titled[next] === row ? 1 : body[lengths[row]];
    score[row] += weight * Math.log(1 + (credit * (1 - silent)) / silent);
  }
}

/** Scores the pool by FTS5's postings for each word. Returns the rows in which any was found. */
export function scoreTerms(
  score: Float32Array,
  lookups: Lookups,
  { pool, scope: within }: Findings,
  sought: readonly SoughtTerm[],
): number[] {
  const { floor, share } = weights.lexical;
  const reached = new Uint8Array(score.length);
  const found: number[] = [];
  for (const { term, weight } of sought) {
    const scope = lookups.scopeFor([term], within);
    const holders = rowsWhere(lookups.rows(phrase([term]), scope), (row) => score[row] > -Infinity);
    if (!holders.length) continue;
    const titled = lookups.rows(inColumns(['title'], phrase([term])), scope);
    const silent = floor + (share * holders.length) / pool.length;
    creditHolders(score, lookups.catalog, holders, titled, weight, silent);
    for (let at = 0; at < holders.length; at++) if (!reached[holders[at]]++) found.push(holders[at]);
  }
  return found;
}
