import type { Catalog } from '../../store/catalog.ts';
import type { CatalogConcept } from '../../store/facts.ts';
import { FACT_DENIED, FACT_RELIABILITY } from '../../store/format.ts';
import { BoundedCache, lazy, oncePer } from '../../common/lazy.ts';
import { conceptKey, type Concept } from '../../analysis/concept.ts';
import { builtInConcepts, offerGrader } from './facts.ts';
import type { Range } from '../../dialogue/state.ts';
import { eachQuantityGrade } from './quantity.ts';
import { titledRows } from './text.ts';
import { Grade } from './grade.ts';
import { addRow, addRows, emptySet, pack, rowsOfSet, unpack, type Packed, type RowSet } from '../row-set.ts';
import type { Rows } from '../rows.ts';

/** Room for the values that the facets of several kinds of item offer. */
const CACHED_BYTES = { perRow: 30, least: 200_000, perEntry: 200 };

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

function findHolders(catalog: Catalog, wanted: Concept): RowSet {
  const holders = emptySet(catalog.size);
  const grader = lazy(() => offerGrader(catalog, wanted));
  for (const { id } of matchesOf(catalog, wanted))
    catalog.factIndex.eachGroup(id, (rows, flags) => {
      if (flags & FACT_DENIED) return;
      if ((flags & FACT_RELIABILITY) > 1) return void addRows(holders, rows);
      // Passing prose counts only if the rest of the listing lets it stand.
      const grade = grader();
      for (let at = 0; at < rows.length; at++) if (grade(rows[at]) >= Grade.Prose) addRow(holders, rows[at]);
    });
  if (wanted.attribute === 'brand') for (const row of titledRows(catalog, wanted)) addRow(holders, row);
  return holders;
}

const holderCache = oncePer(
  ({ size }: Catalog) =>
    new BoundedCache<string, Packed>(
      Math.max(CACHED_BYTES.least, CACHED_BYTES.perRow * size),
      ({ byteLength }) => CACHED_BYTES.perEntry + byteLength,
    ),
);
const cached = (catalog: Catalog, key: string, find: () => RowSet) =>
  holderCache(catalog).get(key, () => pack(find(), catalog.size));

/** The products that `gradeByFacts` finds to match. The result is shared: don't change it. */
export const packedHolders = (catalog: Catalog, wanted: Concept): Packed =>
  cached(catalog, conceptKey(wanted), () => findHolders(catalog, wanted));

/** Likewise those whose quantity lies in a range, in a catalog without variants. */
export function packedInRange(catalog: Catalog, name: string, range: Range): Packed {
  return cached(catalog, JSON.stringify([name, range]), () => {
    const holders = emptySet(catalog.size);
    eachQuantityGrade(catalog, name, range, (row, grade) => grade >= Grade.Prose && addRow(holders, row));
    return holders;
  });
}

export const holderSet = (catalog: Catalog, wanted: Concept): RowSet =>
  unpack(packedHolders(catalog, wanted), catalog.size);

export const holdersOf = (catalog: Catalog, wanted: Concept): Rows => rowsOfSet(holderSet(catalog, wanted));
