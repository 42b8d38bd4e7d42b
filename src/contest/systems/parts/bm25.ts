import type { Catalog } from '../../../store/catalog.ts';
import { allOf, anyOf, phrase, type Match } from '../../../store/match.ts';
import type { Hit } from '../../../store/text-index.ts';
import { spanOf } from '../../../search/rows.ts';
import settings from '../settings.json';
import type { Noted } from '../system.ts';
import { found } from './candidates.ts';
import { membersOf } from './hits.ts';
import type { Query, Scope } from './query.ts';
import { kept, stretchesOf } from './stretches.ts';

/** FTS5 reads all of a term's postings to weigh it, so a common term costs most and tells least. */
const COMMON_SHARE = 0.25;
const SMALL_CATALOG = 2000;
const MAX_TERMS = 14;
const MAX_PHRASE_TERMS = 4;
/** FTS5 cannot be told a set of rows, so this many are fetched and then sifted. */
const FETCHED = 600;
/** More rows than this are searched only in the stretches that hold nearly all of them. */
const FEW_ROWS = 300;

/** The terms that some product holds, rarest first, less the commonest where there are others. */
function rarestTerms(catalog: Catalog, terms: readonly string[], most = MAX_TERMS): string[] {
  const limit = Math.max(SMALL_CATALOG, COMMON_SHARE * catalog.size);
  return [...new Set(terms)]
    .map((term) => ({ term, count: catalog.text.frequency(term) }))
    .filter(({ count }) => count)
    .sort((a, b) => a.count - b.count)
    .filter(({ count }, place) => place < most && (count <= limit || !place))
    .map(({ term }) => term);
}

const eachOf = (terms: readonly string[]) => terms.map((term) => phrase([term]));

/** Each clause must be there, in any one of its wordings. */
export function everyClause(catalog: Catalog, clauses: readonly string[][][]): Match {
  const allWords = (terms: string[]) => allOf(eachOf(rarestTerms(catalog, terms, MAX_PHRASE_TERMS)));
  return allOf(
    clauses.filter((wordings) => wordings.length).map((wordings) => anyOf(wordings.map(allWords))),
  );
}

/** A long wording is looked for by the few words from its rarest one on. */
export function anyPhrase(catalog: Catalog, wordings: readonly string[][]): Match {
  const stretchOf = (terms: string[]) => {
    const rarest = terms.indexOf(rarestTerms(catalog, terms, 1)[0]);
    const from = Math.max(0, Math.min(rarest, terms.length - MAX_PHRASE_TERMS));
    return phrase(terms.slice(from, from + MAX_PHRASE_TERMS));
  };
  return anyOf(wordings.map(stretchOf));
}

/** The best rows of a scope by field-weighted BM25. */
export function searchScope(
  catalog: Catalog,
  match: Match,
  scope: Scope,
  depth = settings.depth,
): Noted<Hit[]> {
  const { rows, within } = scope;
  const ranges = within || rows.length < FEW_ROWS ? [spanOf(rows)] : stretchesOf(rows);
  const scoped = within ? allOf([within, match]) : match;
  const hits = kept(catalog, ['best', scoped, ranges], () =>
    ranges
      .flatMap((range) => catalog.text.best(scoped, settings.fields, FETCHED, range))
      .sort((a, b) => b.score - a.score),
  );
  const inScope = membersOf(rows, catalog.size);
  return found(scope, hits.filter(({ row }) => inScope[row]).slice(0, depth));
}

export function searchAnyWord({ catalog, terms }: Query, scope: Scope, depth?: number): Noted<Hit[]> {
  return searchScope(catalog, anyOf(eachOf(rarestTerms(catalog, terms))), scope, depth);
}
