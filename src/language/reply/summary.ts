import { priceLabel } from '../../dialogue/labels.ts';
import type { Constraint, DialogueState } from '../../dialogue/state.ts';
import data from '../data/wording.json';
import { wordSet } from '../words/lists.ts';
import { labelsOf, list, withArticle } from './wording.ts';

const ADJECTIVE_ORDER = ['style', 'feature', 'fit', 'brand', 'color', 'pattern', 'material', 'length'];
const MAX_ADJECTIVES = 4;
const FEATURE_ADJECTIVES = wordSet(data.featureAdjectives);
const OCCASIONS = new Map(Object.entries(data.occasions));

function isAdjective({ attribute, value, concept, quoted }: Constraint): boolean {
  if (attribute === 'feature')
    return FEATURE_ADJECTIVES.has(value) || /^\w+(?:ed|proof|less|able)$/.test(value);
  return (
    ADJECTIVE_ORDER.includes(attribute) &&
    !quoted &&
    (attribute === 'brand' || !/[^s]s$/.test(value)) &&
    value.split(' ').length <= (concept ?? value).split(' ').length
  );
}

/** The whole request, for when the product is new: "black boots for women and the rain, no leather, under $80". */
export function summary({ category, constraints, price }: DialogueState, currency: string): string {
  const wanted = constraints.filter(({ attribute, polarity }) => polarity === 'want' && attribute !== 'type');
  const people = wanted.filter(({ attribute, value }) => attribute === 'audience' && value !== 'unisex');
  const occasions = wanted.filter(({ attribute, quoted }) => attribute === 'use_case' && !quoted);
  const leading = wanted
    .filter(isAdjective)
    .sort((a, b) => ADJECTIVE_ORDER.indexOf(a.attribute) - ADJECTIVE_ORDER.indexOf(b.attribute))
    .slice(0, MAX_ADJECTIVES);
  const trailing = wanted.filter((wish) => ![people, occasions, leading].some((told) => told.includes(wish)));
  const adjectives = labelsOf(leading).join(' ');
  const purposes = list(
    occasions.map(({ concept, value }) => OCCASIONS.get(concept ?? value) ?? concept ?? value),
  );
  const details = [
    ...labelsOf(trailing),
    ...labelsOf(constraints.filter(({ polarity }) => polarity === 'avoid')),
    priceLabel(price, currency),
  ].filter(Boolean);
  if (!category && !adjectives && !people.length && !purposes && !details.length) return '';
  const product = category
    ? withArticle(`${adjectives} ${category.value}`.trim(), category.value)
    : `something ${adjectives}`.trim();
  const uses = [...labelsOf(people), purposes && `for ${purposes}`].filter(Boolean).join(', ');
  return [`${product} ${uses}`.trim(), ...details].join(', ');
}
