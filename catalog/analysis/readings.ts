import type { Concept, Fact } from '../../src/analysis/concept.ts';
import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { Product } from '../../src/analysis/product.ts';
import { CARD_RULES } from '../../src/build-plugins.ts';
import { remembered } from '../../src/common/remembered.ts';
import { packFact } from '../../src/store/format.ts';
import type { Analyser } from './analyse.ts';

/** What the rest of the build needs of a product's facts. */
export interface Summary {
  inPack: boolean;
  hasSubstance: boolean;
  /** Its type's line, widest first, then its shelf. It starts with a tab if there is no type. */
  filing: string;
  strayTags: readonly string[];
}

/** What some listings say, as plain data that can pass between threads. */
export interface Readings {
  /** A fact's id is its concept's place here. */
  concepts: Concept[];
  /** For each product, the facts of its own offer and then of each variant, packed by `packFact`. */
  codes: number[][][];
  summaries: Summary[];
}

export function readListings(
  products: readonly Product[],
  { analyse, variantFacts }: Analyser,
  lexicon: Lexicon,
): Readings {
  const readings: Readings = { concepts: [], codes: [], summaries: [] };
  const ids = remembered<number>(Infinity);
  const encode = ({ attribute, value, reliability, denied }: Fact) =>
    packFact(
      ids([attribute, value], () => readings.concepts.push({ attribute, value }) - 1),
      reliability,
      denied ?? false,
    );
  for (const product of products) {
    const { facts, strayTags } = analyse(product);
    readings.codes.push(
      [facts, ...(product.variants ?? []).map(variantFacts)].map((each) => each.map(encode)),
    );
    const type = facts.find((fact) => fact.attribute === 'type' && !fact.denied);
    const path = type ? [type, ...lexicon.ancestorsOf(type)].map((concept) => concept.value).reverse() : [];
    readings.summaries.push({
      inPack: type !== undefined && lexicon.isBuiltInConcept(type),
      hasSubstance: facts.some(
        ({ attribute, denied }) => !denied && lexicon.traits(attribute).nature === 'substance',
      ),
      filing: [...path, '', CARD_RULES.shelfOf(product.categories)].join('\t'),
      strayTags,
    });
  }
  return readings;
}
