import type { Fact } from '../../src/text/concept.ts';
import { terms } from '../../src/text/normalize.ts';
import type { Product, Variant } from '../../src/text/product.ts';
import { brandField, detailFacts, labelFacts, optionFacts, typeField } from './detail-facts.ts';
import { ownText, withoutOtherGoods } from './own-text.ts';
import { readPassage, type Passage } from './passage.ts';
import { productType, rootOf } from './product-type.ts';
import { settle } from './settle.ts';
import { textFacts, type Goods } from './text-facts.ts';
import { openingType } from './type-names.ts';

export { ownText };

/** Stored in each catalog file, which is indexed again when this differs. */
export const ANALYSER_VERSION = 1;

/** Beyond this a text is boilerplate or a pasted page, and reading it would only cost time. */
const MAX_PASSAGE_LENGTH = 4000;
const OPENINGS_TRIED = 2;
/** A style name ("Ruby", "Daisy", "Boy") is no evidence of these. */
const FANCIFUL_ATTRIBUTES = new Set(['color', 'pattern', 'audience', 'size', 'style', 'use_case']);

/** Some shops' titles are a style name, then the colour and the category: "Bella, Light Blue Shirt". */
function splitTitle({ title, details, categories }: Product): { styleName: string; title: string } {
  const ending = `, ${details.Color} ${categories.at(-1)}`;
  if (!title.endsWith(ending)) return { styleName: '', title };
  return { styleName: title.slice(0, -ending.length), title: '' };
}

/** A description that opens with another department's noun was written for another product. */
function describes(passage: Passage, { type }: Goods): boolean {
  const opening = openingType(passage);
  return !opening || type === null || rootOf(opening) === rootOf({ attribute: 'type', value: type });
}

export function variantFacts(variant: Variant): Fact[] {
  return settle(Object.entries(variant.options).flatMap(([name, value]) => optionFacts(name, value)));
}

/** Everything that a listing says of its product. Within an attribute, the main value comes first. */
export function analyse(product: Product): Fact[] {
  const { details, categories } = product;
  const brand = (product.store || brandField(details))?.trim().toLowerCase();
  const brandTerms = terms(brand ?? '');
  const read = (text: string) => readPassage(text.slice(0, MAX_PASSAGE_LENGTH), brandTerms);

  const named = splitTitle(product);
  const [title, styleName] = [read(named.title), read(named.styleName)];
  const bullets = product.features.map((bullet) => read(withoutOtherGoods(bullet)));
  const prose = ownText(product).map(read);
  const openings = [...bullets, ...prose].slice(0, OPENINGS_TRIED);
  const { facts: types, goods } = productType({
    title,
    styleName,
    field: typeField(details),
    categories,
    openings,
  });

  return settle([
    ...types,
    ...(brand ? [{ attribute: 'brand', value: brand, reliability: 3 } as const] : []),
    ...textFacts(title, { reliability: 3, label: true }, goods),
    ...Object.entries(details).flatMap(([key, value]) => detailFacts(key, value, goods)),
    ...(product.variants ?? []).flatMap(variantFacts),
    ...categories.flatMap((level) => labelFacts(level, { reliability: 2, label: true }, goods)),
    ...bullets.flatMap((bullet) => textFacts(bullet, { reliability: 2 }, goods)),
    ...(prose.length && describes(prose[0], goods) ? prose : []).flatMap((paragraph) =>
      textFacts(paragraph, { reliability: 1 }, goods),
    ),
    ...textFacts(styleName, { reliability: 1, label: true }, goods).filter(
      (fact) => !FANCIFUL_ATTRIBUTES.has(fact.attribute),
    ),
  ]);
}
