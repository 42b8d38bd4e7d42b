import type { Concept, Fact, Reliability } from '../analysis/concept.ts';
import type { CatalogValue } from '../analysis/vocabulary.ts';
import { arrayFor, openLookup, readArray, type Integers } from './arrays.ts';
import { FACT_BITS, FACT_DENIED, FACT_FLAGS, FACT_RELIABILITY, readMeta } from './format.ts';
import { lazy, oncePer } from '../common/lazy.ts';
import type { Database } from './sqlite.ts';

/** For each attribute, its values with their product counts and terms, commonest first. A concept's id is its place in this order. */
export type StoredConcepts = [attribute: string, values: [value: string, count: number, terms: string][]][];

export interface CatalogConcept extends CatalogValue {
  id: number;
  terms: string;
}

/** What the listings say, by product and by concept. */
export interface FactIndex {
  readonly concepts: readonly CatalogConcept[];
  readonly byAttribute: ReadonlyMap<string, readonly CatalogConcept[]>;
  /** An offer's facts are `codes[start[offer]]` up to `codes[start[offer + 1]]`, each a concept id packed by `packFact`. */
  readonly start: Uint32Array;
  readonly codes: Integers;
  /** By concept id, its attribute's place in `byAttribute`. */
  readonly attributeIds: Uint32Array;
  find(concept: Concept): CatalogConcept | undefined;
  /** Visits the rows that speak of a concept, in groups: by the flags of `packFact`, and by whether it is their main value. */
  eachGroup(conceptId: number, visit: (rows: Integers, flags: number, isMain: boolean) => void): void;
  /** The rows whose title names a brand that is not their own. */
  titled(brandId: number): Uint32Array;
  of(offer: number): Fact[];
}

const GROUP_BITS = FACT_BITS + 1;
const MAIN = 1 << FACT_BITS;

/** Turning the table over takes a few milliseconds, which is less than downloading it twice. */
function invert(start: Uint32Array, codes: Integers, rowCount: number, attributeIds: Uint32Array) {
  const groups = new Uint32Array(start[rowCount]);
  const offsets = new Uint32Array((attributeIds.length << GROUP_BITS) + 1);
  for (let row = 0; row < rowCount; row++) {
    // A product's facts are stored by attribute, with the main value first.
    for (let at = start[row], before = -1; at < start[row + 1]; at++) {
      const id = codes[at] >>> FACT_BITS;
      groups[at] = (id << GROUP_BITS) | (attributeIds[id] === before ? 0 : MAIN) | (codes[at] & FACT_FLAGS);
      before = attributeIds[id];
      offsets[groups[at]]++;
    }
  }
  for (let group = 1; group < offsets.length; group++) offsets[group] += offsets[group - 1];
  const rows = new (arrayFor(rowCount))(groups.length);
  for (let row = rowCount - 1, at = groups.length - 1; at >= 0; at--) {
    while (start[row] > at) row--;
    rows[--offsets[groups[at]]] = row;
  }
  return { offsets, rows };
}

export function openFacts(database: Database, rowCount: number): FactIndex {
  const concepts: CatalogConcept[] = [];
  const byAttribute = new Map<string, CatalogConcept[]>();
  for (const [attribute, values] of readMeta<StoredConcepts>(database, 'concepts')!) {
    const first = concepts.length;
    for (const [value, count, terms] of values)
      concepts.push({ id: concepts.length, attribute, value, count, terms });
    byAttribute.set(attribute, concepts.slice(first));
  }
  const start = readArray(database, 'factStart', Uint32Array);
  const codes = readArray(database, 'factCodes', arrayFor(concepts.length << FACT_BITS));
  const attributeIds = new Uint32Array(concepts.length);
  [...byAttribute.values()].forEach(({ 0: { id }, length }, place) =>
    attributeIds.fill(place, id, id + length),
  );
  const byValue = oncePer((values: CatalogConcept[]) => new Map(values.map((each) => [each.value, each])));
  const inverted = lazy(() => invert(start, codes, rowCount, attributeIds));
  return {
    concepts,
    byAttribute,
    start,
    codes,
    attributeIds,
    titled: openLookup(database, 'titled'),
    find({ attribute, value }) {
      const values = byAttribute.get(attribute);
      return values && byValue(values).get(value);
    },
    eachGroup(id, visit) {
      const { offsets, rows } = inverted();
      for (let group = id << GROUP_BITS; group >>> GROUP_BITS === id; group++)
        if (offsets[group] < offsets[group + 1])
          visit(rows.subarray(offsets[group], offsets[group + 1]), group & FACT_FLAGS, (group & MAIN) > 0);
    },
    of(offer) {
      const facts: Fact[] = [];
      for (let at = start[offer]; at < start[offer + 1]; at++) {
        const { attribute, value } = concepts[codes[at] >>> FACT_BITS];
        const reliability = (codes[at] & FACT_RELIABILITY) as Reliability;
        facts.push(
          codes[at] & FACT_DENIED
            ? { attribute, value, reliability, denied: true }
            : { attribute, value, reliability },
        );
      }
      return facts;
    },
  };
}
