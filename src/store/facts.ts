import { conceptKey, type Concept, type Fact, type Reliability } from '../analysis/concept.ts';
import type { CatalogValue } from '../analysis/vocabulary.ts';
import { FACT_BITS, FACT_DENIED, FACT_FLAGS, FACT_RELIABILITY, readArray, readMeta } from './format.ts';
import { lazy } from '../common/lazy.ts';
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
  readonly codes: Uint32Array;
  find(concept: Concept): CatalogConcept | undefined;
  /** The rows that speak of a concept, ascending, each packed by `packFact`. */
  postings(conceptId: number): Uint32Array;
  of(offer: number): Fact[];
}

/** Turning the table over takes a few milliseconds, which is less than downloading it twice. */
function invert(start: Uint32Array, codes: Uint32Array, rowCount: number, conceptCount: number) {
  const offsets = new Uint32Array(conceptCount + 1);
  for (let at = 0; at < start[rowCount]; at++) offsets[(codes[at] >>> FACT_BITS) + 1]++;
  for (let id = 0; id < conceptCount; id++) offsets[id + 1] += offsets[id];
  const next = offsets.slice();
  const rows = new Uint32Array(start[rowCount]);
  for (let row = 0; row < rowCount; row++) {
    for (let at = start[row]; at < start[row + 1]; at++) {
      rows[next[codes[at] >>> FACT_BITS]++] = (row << FACT_BITS) | (codes[at] & FACT_FLAGS);
    }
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
  const codes = readArray(database, 'factCodes', Uint32Array);
  const byKey = lazy(() => new Map(concepts.map((concept) => [conceptKey(concept), concept])));
  const inverted = lazy(() => invert(start, codes, rowCount, concepts.length));
  return {
    concepts,
    byAttribute,
    start,
    codes,
    find: (concept) => byKey().get(conceptKey(concept)),
    postings(id) {
      const { offsets, rows } = inverted();
      return rows.subarray(offsets[id], offsets[id + 1]);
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
