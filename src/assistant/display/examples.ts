import { priceLabel } from '../../dialogue/labels.ts';
import { pluralOf } from '../../policy/choices.ts';
import wording from '../../policy/data/questions.json';
import { knownPrices, priceBands } from '../../policy/price-bands.ts';
import { heaviest, tallyValues } from '../../policy/values.ts';
import { holdersOf } from '../../retrieval/holders.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Concept } from '../../analysis/concept.ts';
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

/** Requests for the goods of one shelf, by the name of their shape. The more telling shapes come first. */
function exampleRequests(catalog: Catalog, shelf: Concept): [shape: string, text: string][] {
  const [value = shelf.value] = commonValues(catalog, shelf)('type', NARROW_SHARE);
  const type = { attribute: 'type', value };
  const common = commonValues(catalog, type);
  const [items, budget] = [pluralOf(value, catalog.lexicon), budgetFor(catalog, type)];
  const [[color, , otherColor], [brand]] = [common('color'), common('brand')];
  const [material] = catalog.lexicon.impliedBy(type).some(({ attribute }) => attribute === 'material')
    ? []
    : common('material');
  const [occasion] = common('use_case', NARROW_SHARE / 2).flatMap((use) => OCCASIONS.get(use) ?? []);
  const shapes = {
    colorAndBudget: color && budget && `${color} ${items} ${budget}`,
    exclusion: material && color && `I'd like ${material} ${items}, anything but ${color}`,
    occasion: occasion && `show me ${items} ${occasion}`,
    twoColors: color && otherColor && `${items} in ${otherColor}, or maybe ${color}`,
    budget: budget && `${items} ${budget}`,
    brand: brand && `${items} by ${brand}`,
    bare: items,
  };
  return Object.entries(shapes).filter(([, text]) => text);
}

/** A request for each shelf, in a shape not yet used if there is one. None is given twice, and each one `works`. */
export function examplesFor(
  catalog: Catalog,
  shelves: readonly Concept[],
  works: (text: string) => boolean,
): string[] {
  const shapeOf = new Map<string, string>();
  const isUsed = (shape: string) => Number([...shapeOf.values()].includes(shape));
  for (const shelf of shelves) {
    const found = exampleRequests(catalog, shelf)
      .sort(([one], [other]) => isUsed(one) - isUsed(other))
      .find(([, text]) => !shapeOf.has(text) && works(text));
    if (found) shapeOf.set(found[1], found[0]);
  }
  return [...shapeOf.keys()];
}
