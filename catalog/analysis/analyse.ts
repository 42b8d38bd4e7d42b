import type { Fact } from '../../src/analysis/concept.ts';
import { createLexicon, type Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { Pack } from '../../src/analysis/pack.ts';
import type { Passage } from '../../src/analysis/passage.ts';
import type { Product, Variant } from '../../src/analysis/product.ts';
import type { Nature } from '../../src/analysis/traits.ts';
import { packFacts } from './bundles.ts';
import { describeColumns, flagOf, type Column } from './columns.ts';
import { detailFacts, labelFacts, optionFacts } from './detail-facts.ts';
import { fieldOf } from './fields.ts';
import { brandOf, identifier, type Goods, type Identified } from './goods.ts';
import { isAboutOtherItem } from './own-text.ts';
import { settle } from './settle.ts';
import { textFacts, type Source } from './text-facts.ts';

const TITLE: Source = { reliability: 3, label: true };
const TAG: Source = { reliability: 2, label: true };
const BULLET: Source = { reliability: 2 };
const PROSE: Source = { reliability: 1 };
const STYLE_NAME: Source = { reliability: 1, label: true };

const DETAIL_BULLET = /^([\w ]{3,24}): ?([^:.]{1,40})$/;
/** A style name ("Ruby", "Daisy", "Boy") is no evidence of these. */
const FANCIFUL = new Set<Nature>(['hue', 'motif', 'recipient', 'sizing', 'taste', 'purpose']);

/** Reads the listings of one shop. */
export interface Analyser {
  analyse(product: Product): {
    /** Everything that the listing says of its product. Within an attribute, the main value comes first. */
    facts: Fact[];
    /** Its tags that are about other items. */
    strayTags: string[];
  };
  variantFacts(variant: Variant): Fact[];
}

/** A bullet such as "Frame Material: Oak" is a detail in all but name. */
function bulletFacts(bullet: Passage, goods: Goods): Fact[] {
  const [, key, value] = DETAIL_BULLET.exec(bullet.text) ?? [];
  const isDetail = key !== undefined && fieldOf(key, goods.all).attribute !== undefined;
  return isDetail ? detailFacts(key, value, goods) : textFacts(bullet, BULLET, goods);
}

/** A number or a yes is no value to choose among. A "no" is evidence against what its column names. */
function cellFacts(header: string, cell: string, column: Column | undefined, goods: Goods): Fact[] {
  const facts = detailFacts(header, cell, goods);
  if (!column || column.is === 'choice') return facts;
  const known = facts.filter(goods.all.isBuiltInConcept);
  const has = column.is === 'flag' && !goods.known ? flagOf(cell) : null;
  if (has === null) return known;
  return [
    ...known,
    { attribute: column.name, value: column.name, reliability: 3, ...(!has && { denied: true }) },
  ];
}

/** What the facts entail in other attributes, one step less reliably. */
function impliedFacts(facts: readonly Fact[], lexicon: Lexicon): Fact[] {
  const implied: Fact[] = [];
  for (const fact of facts) {
    if (fact.denied || (fact.attribute === 'type' && fact.reliability === 1)) continue;
    for (const { attribute, value } of lexicon.impliedBy(fact))
      implied.push({ attribute, value, reliability: fact.reliability === 3 ? 2 : 1 });
  }
  return implied;
}

function factsOf(
  { goods, listing, types, reader }: Identified,
  tags: readonly string[],
  options: Fact[],
  columns: ReadonlyMap<string, Column>,
): Fact[] {
  const { product, title, styleName, bullets, prose } = listing;
  const { lexicon } = goods;
  const brand = brandOf(product);
  const found = [...types];
  const add = (facts: readonly Fact[]) => facts.forEach((fact) => found.push(fact));
  if (brand) found.push({ attribute: 'brand', value: brand, reliability: 3 });
  add(textFacts(title, TITLE, goods));
  for (const key in product.details) add(cellFacts(key, product.details[key], columns.get(key), goods));
  add(options);
  for (const label of tags.concat(product.categories)) add(labelFacts(label, TAG, goods));
  for (const bullet of bullets) add(bulletFacts(bullet, goods));
  for (const paragraph of prose) add(textFacts(paragraph, PROSE, goods));
  add(
    textFacts(styleName, STYLE_NAME, goods).filter(
      ({ attribute }) => !FANCIFUL.has(lexicon.traits(attribute).nature),
    ),
  );
  add(packFacts(product.title, lexicon));
  if (!goods.known) return settle(found, lexicon);
  const inferred = reader?.infer?.(listing, goods.type, found) ?? [];
  return settle(found.concat(inferred, impliedFacts(found, lexicon)), lexicon, reader);
}

export function createAnalyser(
  packs: readonly Pack[],
  products: readonly Product[],
  columns: ReadonlyMap<string, Column> = describeColumns(products),
): Analyser {
  const all = createLexicon(packs);
  const identify = identifier(packs, products);
  const optionGoods = [false, true].map((known) => ({
    all,
    lexicon: known ? all : all.general(),
    known,
    type: null,
  }));
  const variantFacts = ({ options }: Variant) =>
    settle(
      Object.entries(options).flatMap(([name, value]) => optionFacts(name, value, optionGoods)),
      all,
    );

  function analyse(product: Product) {
    const identified = identify(product);
    const { listing, types } = identified;
    const strayTags = listing.tags.filter((tag) => isAboutOtherItem(tag, types, listing.title));
    const tags = listing.tags.filter((tag) => !strayTags.includes(tag));
    return {
      facts: factsOf(identified, tags, (product.variants ?? []).flatMap(variantFacts), columns),
      strayTags,
    };
  }

  return { analyse, variantFacts };
}
