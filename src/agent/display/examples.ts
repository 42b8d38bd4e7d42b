import { priceLabel } from '../../dialogue/labels.ts';
import { pluralOf } from '../../policy/choices.ts';
import wording from '../../policy/data/questions.json';
import { knownPrices, priceBands } from '../../policy/price-bands.ts';
import { heaviest, tallyValues } from '../../policy/values.ts';
import { holdersOf } from '../../retrieval/holders.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Concept } from '../../text/concept.ts';
import { impliedBy } from '../../text/lexicon.ts';
import { sampleOf } from './facets.ts';

const OCCASIONS = new Map(Object.entries(wording.occasions));
/** A shelf is named by its commonest kind if that has this share of it, as "boots" invite more than "shoes". */
const NARROW_SHARE = 0.15;
const MOST_VALUES = 8;

function commonValues(catalog: Catalog, type: Concept) {
  const tally = tallyValues(catalog, sampleOf(holdersOf(catalog, type)), [type]);
  return (attribute: string, leastShare = 0) =>
    heaviest(
      new Map([...(tally.get(attribute) ?? [])].filter(([, share]) => share >= leastShare)),
      MOST_VALUES,
    );
}

function budgetFor(catalog: Catalog, type: Concept): string {
  const { price } = catalog.offers();
  const known = knownPrices(holdersOf(catalog, type), (row) => price[row]);
  const max = priceBands(known, catalog.currency)[1]?.price?.max ?? null;
  return priceLabel({ min: null, max, around: null }, catalog.currency);
}

/** Requests of several shapes for the goods of one shelf, starting with the shape at `index`. */
export function exampleRequests(catalog: Catalog, shelf: Concept, index: number): string[] {
  const [value = shelf.value] = commonValues(catalog, shelf)('type', NARROW_SHARE);
  const type = { attribute: 'type', value };
  const common = commonValues(catalog, type);
  const [items, budget] = [pluralOf(value), budgetFor(catalog, type)];
  const [[color, , otherColor], [brand]] = [common('color'), common('brand')];
  const [material] = impliedBy(type).some(({ attribute }) => attribute === 'material')
    ? []
    : common('material');
  const [occasion] = common('use_case', NARROW_SHARE / 2).flatMap((use) => OCCASIONS.get(use) ?? []);
  const shapes = [
    color && budget && `${color} ${items} ${budget}`,
    material && color && `I'd like ${material} ${items}, anything but ${color}`,
    occasion && `show me ${items} ${occasion}`,
    color && otherColor && `${items} in ${otherColor}, or maybe ${color}`,
  ];
  const plain = [budget && `${items} ${budget}`, brand && `${items} by ${brand}`, items];
  return [
    ...shapes.slice(index),
    ...shapes.slice(0, index),
    ...(index % 2 ? [plain[1], ...plain] : plain),
  ].filter(Boolean);
}
