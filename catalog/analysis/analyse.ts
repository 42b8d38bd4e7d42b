import type { Fact } from '../../src/analysis/concept.ts';
import { terms } from '../../src/analysis/normalize.ts';
import type { Product, Variant } from '../../src/analysis/product.ts';
import { packFacts, pieceFacts } from './bundles.ts';
import { detailFacts, labelFacts, optionFacts } from './detail-facts.ts';
import { detailWithRole, fieldOf, valuesIn } from './fields.ts';
import { describedKinds, impliedFacts } from './kinds.ts';
import { rootOf } from './labels.ts';
import { ownText, withoutOtherGoods } from './own-text.ts';
import { readPassage, type Passage } from './passage.ts';
import { productType } from './product-type.ts';
import { settle } from './settle.ts';
import { textFacts, type Goods, type Source } from './text-facts.ts';
import { openingType } from './type-names.ts';

export { ownText };

const TITLE: Source = { reliability: 3, label: true };
const TAG: Source = { reliability: 2, label: true };
const BULLET: Source = { reliability: 2 };
const PROSE: Source = { reliability: 1 };
const STYLE_NAME: Source = { reliability: 1, label: true };

const DETAIL_BULLET = /^([\w ]{3,24}): ?([^:.]{1,40})$/;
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

/** A bullet such as "Heel Type: Flat" is a detail in all but name. */
function bulletFacts(bullet: Passage, goods: Goods): Fact[] {
  const [, key, value] = DETAIL_BULLET.exec(bullet.text) ?? [];
  const isDetail = key !== undefined && fieldOf(key).attribute !== undefined;
  return isDetail ? detailFacts(key, value, goods) : textFacts(bullet, BULLET, goods);
}

export function variantFacts(variant: Variant): Fact[] {
  return settle(Object.entries(variant.options).flatMap(([name, value]) => optionFacts(name, value)));
}

/** Everything that a listing says of its product. Within an attribute, the main value comes first. */
export function analyse(product: Product): Fact[] {
  const { details, categories } = product;
  const brand = (product.store || detailWithRole(details, 'brand')).trim().toLowerCase();
  const brandTerms = terms(brand);

  const named = splitTitle(product);
  const [title, styleName] = [named.title, named.styleName].map((text) => readPassage(text, brandTerms));
  const bullets = product.features.map((bullet) => readPassage(withoutOtherGoods(bullet), brandTerms));
  const prose = ownText(product).map((paragraph) => readPassage(paragraph, brandTerms));
  const tags = valuesIn(detailWithRole(details, 'tags')).filter((tag) => tag !== brand);
  const openings = [...bullets, ...prose].slice(0, OPENINGS_TRIED);
  const { facts: types, goods } = productType({
    title,
    styleName,
    field: detailWithRole(details, 'type'),
    tags,
    categories,
    openings,
  });

  const ownProse = prose.length && describes(prose[0], goods) ? prose : [];

  const found = [...types];
  if (brand) found.push({ attribute: 'brand', value: brand, reliability: 3 });
  found.push(...textFacts(title, TITLE, goods));
  for (const [key, value] of Object.entries(details)) found.push(...detailFacts(key, value, goods));
  for (const variant of product.variants ?? []) found.push(...variantFacts(variant));
  for (const label of [...tags, ...categories]) found.push(...labelFacts(label, TAG, goods));
  for (const bullet of bullets) found.push(...bulletFacts(bullet, goods));
  for (const paragraph of ownProse) found.push(...textFacts(paragraph, PROSE, goods));
  found.push(
    ...textFacts(styleName, STYLE_NAME, goods).filter((fact) => !FANCIFUL_ATTRIBUTES.has(fact.attribute)),
  );
  if (!goods.apparel) return settle(found);
  found.push(...packFacts(product.title), ...pieceFacts(goods.type, [title, ...openings.slice(0, 1)]));
  return settle(found.concat(describedKinds(goods.type, found), impliedFacts(found)));
}
