import type { Integers } from '../../store/arrays.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { CatalogConcept } from '../../store/facts.ts';
import { FACT_BITS, FACT_FLAGS } from '../../store/format.ts';
import { oncePer } from '../../common/lazy.ts';
import type { Concept } from '../../analysis/concept.ts';
import type { Grades } from './grade.ts';
import { gradeTable, signsOf } from './signs.ts';

export const builtInConcepts = oncePer((catalog: Catalog) =>
  catalog.factIndex.concepts.filter(catalog.lexicon.isBuiltInConcept),
);

/** By attribute, the catalog's built-in concepts that are of it or refer to it. */
const conceptsTouching = oncePer((catalog: Catalog) => {
  const touching = new Map<string, CatalogConcept[]>();
  for (const had of builtInConcepts(catalog)) {
    for (const attribute of catalog.lexicon.linkedAttributes(had)) {
      if (!touching.has(attribute)) touching.set(attribute, []);
      touching.get(attribute)!.push(had);
    }
  }
  return touching;
});

/** All the catalog's concepts that could bear on a wish. */
function relativesOf(catalog: Catalog, wanted: Concept): Set<CatalogConcept> {
  const relatives = new Set(catalog.factIndex.byAttribute.get(wanted.attribute));
  for (const attribute of catalog.lexicon.linkedAttributes(wanted))
    for (const had of conceptsTouching(catalog).get(attribute) ?? []) relatives.add(had);
  return relatives;
}

function addSign(says: Uint8Array, rows: Integers, sign: number): void {
  for (let at = 0; sign && at < rows.length; at++) says[rows[at]] |= sign;
}

function translate(values: Uint8Array, table: Uint8Array): Uint8Array {
  for (let row = 0; row < values.length; row++) values[row] = table[values[row]];
  return values;
}

/** Grades every product by the facts taken from its listing when the catalog was built. */
export function gradeByFacts(catalog: Catalog, wanted: Concept): Grades {
  // Written before it is read, for the reason in `scoreOf`.
  const says = new Uint8Array(catalog.size).fill(0);
  for (const had of relativesOf(catalog, wanted)) {
    const signs = signsOf(had, wanted, catalog.lexicon);
    if (signs) catalog.factIndex.eachGroup(had.id, (rows, flags) => addSign(says, rows, signs[flags]));
  }
  return translate(says, gradeTable(wanted));
}

const NO_SIGNS: Uint8Array = new Uint8Array(FACT_FLAGS + 1);

/** Grades single offers, such as variants, in the same way. */
export function offerGrader(catalog: Catalog, wanted: Concept): (offer: number) => number {
  const { start, codes, concepts } = catalog.factIndex;
  const table = gradeTable(wanted);
  // By concept id, a place in `signs`. Zero until the concept is first met.
  const places = new Uint8Array(concepts.length);
  const signs = [NO_SIGNS, NO_SIGNS];
  const learn = (id: number) => {
    const found = signsOf(concepts[id], wanted, catalog.lexicon) ?? NO_SIGNS;
    if (!signs.includes(found)) signs.push(found);
    return (places[id] = signs.lastIndexOf(found));
  };
  return (offer) => {
    let says = 0;
    for (let at = start[offer]; at < start[offer + 1]; at++) {
      const id = codes[at] >>> FACT_BITS;
      says |= signs[places[id] || learn(id)][codes[at] & FACT_FLAGS];
    }
    return table[says];
  };
}
