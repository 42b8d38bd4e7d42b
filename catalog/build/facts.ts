import { conceptKey, type Concept } from '../../src/analysis/concept.ts';
import { terms } from '../../src/analysis/normalize.ts';
import { compareText } from '../../src/common/compare.ts';
import { writeArray, writeSteps } from '../../src/store/arrays.ts';
import type { StoredConcepts } from '../../src/store/facts.ts';
import { FACT_BITS, FACT_DENIED, FACT_FLAGS, writeMeta } from '../../src/store/format.ts';
import type { Database } from '../../src/store/sqlite.ts';
import type { Readings, Summary } from '../analysis/readings.ts';
import type { Title } from '../analysis/title-heads.ts';

interface Counted extends Concept {
  id: number;
  count: number;
}

/**
 * For each row, the product's place in the export. Kindred types are next to each other, and products of no type go by
 * their head noun, so that one answer's products lie in few parts of a download.
 */
export function clusteredOrder(summaries: readonly Summary[], titles: readonly Title[]): Uint32Array {
  const clusters = new Map<string, number[]>();
  summaries.forEach(({ filing }, at) => {
    const key = filing.startsWith('\t') ? `${filing}\t${titles[at].terms[titles[at].head] ?? ''}` : filing;
    if (!clusters.get(key)?.push(at)) clusters.set(key, [at]);
  });
  return new Uint32Array([...clusters.keys()].sort(compareText).flatMap((key) => clusters.get(key)!));
}

/** Stores the facts of all the export's products, which `parts` have between them in order. Returns the concepts. */
export function writeFacts(database: Database, parts: readonly Readings[], position: Uint32Array): Counted[] {
  const byKey = new Map<string, Counted>();
  const products = parts.flatMap((part) => {
    const concepts = part.concepts.map((concept) => {
      const key = conceptKey(concept);
      return byKey.get(key) ?? byKey.set(key, { ...concept, id: 0, count: 0 }).get(key)!;
    });
    for (const [own] of part.codes)
      for (const code of own) if (!(code & FACT_DENIED)) concepts[code >>> FACT_BITS].count++;
    return part.codes.map((offers) => ({ offers, concepts }));
  });
  const sorted = [...byKey.values()].sort(
    (a, b) => compareText(a.attribute, b.attribute) || b.count - a.count || compareText(a.value, b.value),
  );
  const stored: StoredConcepts = [];
  sorted.forEach((concept, id) => {
    concept.id = id;
    if (stored.at(-1)?.[0] !== concept.attribute) stored.push([concept.attribute, []]);
    stored.at(-1)![1].push([concept.value, concept.count, terms(concept.value).join(' ')]);
  });
  const offers = products.flatMap((product) => product.offers);
  const start = [0];
  const codes = new Uint32Array(offers.reduce((sum, { length }) => sum + length, 0));
  const add = (drafts: readonly number[], concepts: readonly Counted[]) => {
    const from = start.at(-1)!;
    drafts.forEach(
      (code, at) => (codes[from + at] = (concepts[code >>> FACT_BITS].id << FACT_BITS) | (code & FACT_FLAGS)),
    );
    start.push(from + drafts.length);
  };
  for (const at of position) add(products[at].offers[0], products[at].concepts);
  for (const at of position)
    for (const drafts of products[at].offers.slice(1)) add(drafts, products[at].concepts);
  writeMeta(database, 'concepts', stored);
  writeSteps(database, 'factStart', start);
  writeArray(database, 'factCodes', codes);
  return sorted;
}
