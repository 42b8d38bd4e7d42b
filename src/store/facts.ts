import type { Concept, Fact, Reliability } from '../analysis/concept.ts';
import type { CatalogValue } from '../analysis/vocabulary.ts';
import { arrayFor, openLookup, readArray, readSteps, type Integers } from './arrays.ts';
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

/** Writes each fact's row at its group's next place, which it then moves on. That of group `g` is `next[g + 1]`. */
function sortFacts(
  { start, codes, attributeIds }: Pick<FactIndex, 'start' | 'codes' | 'attributeIds'>,
  rowCount: number,
  next: Uint32Array,
  rows: Integers,
): void {
  for (let row = 0, at = 0; row < rowCount; row++) {
    // A product's facts are stored by attribute, with the main value first.
    for (let before = -1; at < start[row + 1]; at++) {
      const id = codes[at] >>> FACT_BITS;
      const group = (id << GROUP_BITS) | (attributeIds[id] === before ? 0 : MAIN) | (codes[at] & FACT_FLAGS);
      before = attributeIds[id];
      rows[next[group + 1]++] = row;
    }
  }
}

/** Turning the table over takes a few milliseconds, which is less than downloading it twice. */
function invert(table: Parameters<typeof sortFacts>[0], rowCount: number) {
  const rows = new (arrayFor(rowCount))(table.start[rowCount]);
  const offsets = new Uint32Array((table.attributeIds.length << GROUP_BITS) + 1);
  // The first pass only counts, and the second runs code that the first has made fast.
  sortFacts(table, rowCount, offsets, rows);
  for (let group = 1, sum = 0; group < offsets.length; group++) {
    const count = offsets[group];
    offsets[group] = sum;
    sum += count;
  }
  sortFacts(table, rowCount, offsets, rows);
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
  const start = readSteps(database, 'factStart');
  const codes = readArray(database, 'factCodes', arrayFor(concepts.length << FACT_BITS));
  const attributeIds = new Uint32Array(concepts.length);
  [...byAttribute.values()].forEach(({ 0: { id }, length }, place) =>
    attributeIds.fill(place, id, id + length),
  );
  const byValue = oncePer((values: CatalogConcept[]) => new Map(values.map((each) => [each.value, each])));
  const inverted = lazy(() => invert({ start, codes, attributeIds }, rowCount));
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
