import type { Catalog } from '../store/catalog.ts';
import type { CatalogConcept } from '../store/facts.ts';
import { FACT_BITS, FACT_DENIED, FACT_RELIABILITY } from '../store/format.ts';
import { BoundedCache, oncePer } from '../store/lazy.ts';
import { conceptKey, type Concept } from '../text/concept.ts';
import { ancestorsOf, impliedBy, isBuiltInConcept, relation } from '../text/lexicon.ts';
import { builtInConcepts, gradeByFacts, offerGrader } from './fact-route.ts';
import { atLeast, Grade } from './grade.ts';
import { allRows, rowsPassing, type Rows } from './rows.ts';

const CACHED_CONCEPTS = 500;
/** With more facts than this share of the catalog, one pass over it is quicker than a look at each. */
const COMMON_SHARE = 0.04;

/** For each built-in concept, those of the catalog that are it, are kinds of it or entail it. */
const builtInMatches = oncePer((catalog: Catalog) => {
  const matches = new Map<string, CatalogConcept[]>();
  for (const had of builtInConcepts(catalog)) {
    for (const key of new Set([had, ...ancestorsOf(had), ...impliedBy(had)].map(conceptKey))) {
      if (!matches.has(key)) matches.set(key, []);
      matches.get(key)!.push(had);
    }
  }
  return matches;
});

function matchesOf(catalog: Catalog, wanted: Concept): readonly CatalogConcept[] {
  const { byAttribute, find } = catalog.factIndex;
  // A shop's own types match by their names.
  if (wanted.attribute === 'type')
    return (byAttribute.get('type') ?? []).filter((had) => relation(had, wanted) === 'match');
  if (isBuiltInConcept(wanted)) return builtInMatches(catalog).get(conceptKey(wanted)) ?? [];
  const itself = find(wanted);
  return itself ? [itself] : [];
}

function findHolders(catalog: Catalog, wanted: Concept): Rows {
  const lists = matchesOf(catalog, wanted).map(({ id }) => catalog.factIndex.postings(id));
  if (lists.reduce((sum, { length }) => sum + length, 0) > COMMON_SHARE * catalog.size)
    return rowsPassing(allRows(catalog), gradeByFacts(catalog, wanted), atLeast(Grade.Prose)).slice();
  const grade = offerGrader(catalog, wanted);
  const found = new Set<number>();
  for (const postings of lists) {
    for (const posting of postings) {
      const row = posting >>> FACT_BITS;
      if (posting & FACT_DENIED) continue;
      if ((posting & FACT_RELIABILITY) > 1 || grade(row) >= Grade.Prose) found.add(row);
    }
  }
  return Uint32Array.from(found).sort();
}

const holderCache = oncePer<Catalog, BoundedCache<string, Rows>>(() => new BoundedCache(CACHED_CONCEPTS));

/** The products that `gradeByFacts` finds to match. */
export function holdersOf(catalog: Catalog, wanted: Concept): Rows {
  return holderCache(catalog).get(conceptKey(wanted), () => findHolders(catalog, wanted));
}
