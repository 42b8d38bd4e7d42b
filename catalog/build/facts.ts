import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { StoredConcepts } from '../../src/store/facts.ts';
import { writeArray } from '../../src/store/arrays.ts';
import { FACT_BITS, FACT_FLAGS, factArrayFor, packFact, writeMeta } from '../../src/store/format.ts';
import type { Database } from '../../src/store/sqlite.ts';
import { CARD_RULES } from '../../src/build-plugins.ts';
import type { Concept, Fact } from '../../src/analysis/concept.ts';
import { terms } from '../../src/analysis/normalize.ts';
import type { Product } from '../../src/analysis/product.ts';
import type { Analyser } from '../analysis/analyse.ts';
import type { Title } from '../analysis/title-heads.ts';
import { remembered } from '../../src/common/remembered.ts';
import { compareText } from '../../src/common/compare.ts';

interface Seen extends Concept {
  /** In order of first sight. The stored ids go by attribute and count. */
  draftId: number;
  count: number;
}

/** What the rest of the build needs of a product's facts. */
export interface Summary {
  inPack: boolean;
  hasSubstance: boolean;
}

/** Analyses every product, and stores what was found. */
export class FactWriter {
  readonly summaries: Summary[] = [];
  private readonly concepts: Seen[] = [];
  private readonly seen = remembered<Seen>(Infinity);
  private readonly productCodes: number[][] = [];
  private readonly variantCodes: number[][][] = [];
  private readonly clusters: string[] = [];

  constructor(
    products: readonly Product[],
    { analyse, variantFacts }: Analyser,
    lexicon: Lexicon,
    step: () => void,
  ) {
    for (const product of products) {
      const facts = analyse(product);
      this.productCodes.push(facts.map((fact) => this.encode(fact, fact.denied ? 0 : 1)));
      this.variantCodes.push(
        (product.variants ?? []).map((variant) => variantFacts(variant).map((fact) => this.encode(fact, 0))),
      );
      const type = facts.find((fact) => fact.attribute === 'type' && !fact.denied);
      const path = type ? [type, ...lexicon.ancestorsOf(type)].map((concept) => concept.value).reverse() : [];
      this.clusters.push([...path, '', CARD_RULES.shelfOf(product.categories)].join('\t'));
      this.summaries.push({
        inPack: type !== undefined && lexicon.isBuiltInConcept(type),
        hasSubstance: facts.some(
          ({ attribute, denied }) => !denied && lexicon.traits(attribute).nature === 'substance',
        ),
      });
      step();
    }
  }

  private encode({ attribute, value, reliability, denied }: Fact, count: number): number {
    const seen = this.seen([attribute, value], () => {
      this.concepts.push({ attribute, value, draftId: this.concepts.length, count: 0 });
      return this.concepts.at(-1)!;
    });
    seen.count += count;
    return packFact(seen.draftId, reliability, denied ?? false);
  }

  /**
   * For each row, the product's place in the export. Kindred types are next to each other, and products of no type go by their
   * head noun, so that one answer's products lie in few parts of a download.
   */
  clusteredOrder(titles: readonly Title[]): Uint32Array {
    const clusters = new Map<string, number[]>();
    this.clusters.forEach((filed, at) => {
      const key = filed.startsWith('\t') ? `${filed}\t${titles[at].terms[titles[at].head] ?? ''}` : filed;
      if (!clusters.get(key)?.push(at)) clusters.set(key, [at]);
    });
    return new Uint32Array([...clusters.keys()].sort(compareText).flatMap((key) => clusters.get(key)!));
  }

  /** Returns the concepts with their stored ids. */
  write(database: Database, position: Uint32Array): (Concept & { id: number })[] {
    const sorted = this.concepts.toSorted(
      (a, b) => compareText(a.attribute, b.attribute) || b.count - a.count || compareText(a.value, b.value),
    );
    const ids = new Uint32Array(sorted.length);
    const stored: StoredConcepts = [];
    sorted.forEach(({ attribute, value, count, draftId }, id) => {
      ids[draftId] = id;
      if (stored.at(-1)?.[0] !== attribute) stored.push([attribute, []]);
      stored.at(-1)![1].push([value, count, terms(value).join(' ')]);
    });
    const rows = [...position];
    const offers = [
      ...rows.map((at) => this.productCodes[at]),
      ...rows.flatMap((at) => this.variantCodes[at]),
    ];
    const start = new Uint32Array(offers.length + 1);
    offers.forEach((codes, offer) => (start[offer + 1] = start[offer] + codes.length));
    const codes = new (factArrayFor(sorted.length))(start[offers.length]);
    const renumber = (code: number) => (ids[code >>> FACT_BITS] << FACT_BITS) | (code & FACT_FLAGS);
    offers.forEach((drafts, offer) => codes.set(drafts.map(renumber), start[offer]));
    writeMeta(database, 'concepts', stored);
    writeArray(database, 'factStart', start);
    writeArray(database, 'factCodes', codes);
    return sorted.map(({ attribute, value }, id) => ({ attribute, value, id }));
  }
}
