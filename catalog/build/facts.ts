import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { StoredConcepts } from '../../src/store/facts.ts';
import { FACT_BITS, FACT_FLAGS, packFact, writeArray, writeMeta } from '../../src/store/format.ts';
import type { Database } from '../../src/store/sqlite.ts';
import { CARD_RULES } from '../../src/build-plugins.ts';
import { conceptKey, type Concept, type Fact } from '../../src/analysis/concept.ts';
import { terms } from '../../src/analysis/normalize.ts';
import type { Product } from '../../src/analysis/product.ts';
import type { Analyser } from '../analysis/analyse.ts';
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
  private readonly concepts = new Map<string, Seen>();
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
    const key = conceptKey({ attribute, value });
    let seen = this.concepts.get(key);
    if (!seen) this.concepts.set(key, (seen = { attribute, value, draftId: this.concepts.size, count: 0 }));
    seen.count += count;
    return packFact(seen.draftId, reliability, denied ?? false);
  }

  /** For each row, the product's place in the export. Kindred types are next to each other. */
  clusteredOrder(): Uint32Array {
    const { clusters } = this;
    return Uint32Array.from(clusters.keys()).sort((a, b) => compareText(clusters[a], clusters[b]) || a - b);
  }

  write(database: Database, position: Uint32Array): void {
    const sorted = [...this.concepts.values()].sort(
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
    const codes = new Uint32Array(start[offers.length]);
    const renumber = (code: number) => (ids[code >>> FACT_BITS] << FACT_BITS) | (code & FACT_FLAGS);
    offers.forEach((drafts, offer) => codes.set(drafts.map(renumber), start[offer]));
    writeMeta(database, 'concepts', stored);
    writeArray(database, 'factStart', start);
    writeArray(database, 'factCodes', codes);
  }
}
