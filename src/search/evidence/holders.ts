import type { Integers } from '../../store/arrays.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { CatalogConcept } from '../../store/facts.ts';
import { FACT_DENIED, FACT_RELIABILITY } from '../../store/format.ts';
import { BoundedCache, lazy, oncePer } from '../../common/lazy.ts';
import { conceptKey, type Concept } from '../../analysis/concept.ts';
import { builtInConcepts, offerGrader } from './facts.ts';
import { titledRows } from './text.ts';
import { Grade } from './grade.ts';
import { addRow, emptySet, rowsOfSet, type RowSet } from '../row-set.ts';
import type { Rows } from '../rows.ts';

const CACHED_CONCEPTS = 400;

/** For each built-in concept, those of the catalog that are it, are kinds of it or entail it. */
const builtInMatches = oncePer((catalog: Catalog) => {
  const matches = new Map<string, CatalogConcept[]>();
  for (const had of builtInConcepts(catalog)) {
    for (const key of new Set(
      [had, ...catalog.lexicon.ancestorsOf(had), ...catalog.lexicon.impliedBy(had)].map(conceptKey),
    )) {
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
    return (byAttribute.get('type') ?? []).filter((had) => catalog.lexicon.relation(had, wanted) === 'match');
  if (catalog.lexicon.isBuiltInConcept(wanted)) return builtInMatches(catalog).get(conceptKey(wanted)) ?? [];
  const itself = find(wanted);
  return itself ? [itself] : [];
}

function addRows(set: RowSet, rows: Integers): void {
  for (let at = 0; at < rows.length; at++) addRow(set, rows[at]);
}

function findHolders(catalog: Catalog, wanted: Concept): RowSet {
  const holders = emptySet(catalog.size);
  const grader = lazy(() => offerGrader(catalog, wanted));
  for (const { id } of matchesOf(catalog, wanted))
    catalog.factIndex.eachGroup(id, (rows, flags) => {
      if (flags & FACT_DENIED) return;
      if ((flags & FACT_RELIABILITY) > 1) return addRows(holders, rows);
      // Passing prose counts only if the rest of the listing lets it stand.
      const grade = grader();
      for (let at = 0; at < rows.length; at++) if (grade(rows[at]) >= Grade.Prose) addRow(holders, rows[at]);
    });
  if (wanted.attribute === 'brand') for (const row of titledRows(catalog, wanted)) addRow(holders, row);
  return holders;
}

const holderCache = oncePer<Catalog, BoundedCache<string, RowSet>>(() => new BoundedCache(CACHED_CONCEPTS));

/** The products that `gradeByFacts` finds to match. The set is shared: don't change it. */
export function holderSet(catalog: Catalog, wanted: Concept): RowSet {
  return holderCache(catalog).get(conceptKey(wanted), () => findHolders(catalog, wanted));
}

export const holdersOf = (catalog: Catalog, wanted: Concept): Rows => rowsOfSet(holderSet(catalog, wanted));
