import { termOf } from '../../analysis/normalize.ts';
import { isPluralOrMass } from '../../analysis/nouns.ts';
import { MAX_SPELLING_LENGTH, wordsStarting } from '../../analysis/spelling.ts';
import { RATING } from '../../analysis/attributes.ts';
import { isPackKind } from '../../analysis/pack-kinds.ts';
import type { Nature } from '../../analysis/traits.ts';
import { isUnit } from '../../analysis/units.ts';
import { inSentence } from '../../common/format.ts';
import { priceLabel } from '../../dialogue/labels.ts';
import { rangeLabel } from '../../dialogue/ranges.ts';
import { largestValues } from '../../search/evidence/quantity.ts';
import { knownValues, priceTaps, quantityTaps } from '../../search/facets/bands.ts';
import { plural, pluralOf } from '../../search/facets/choices.ts';
import { quantitiesOf } from '../../search/facets/facets.ts';
import { heaviest, sampleOf, tallyValues } from '../../search/facets/values.ts';
import { holdersOf } from '../../search/evidence/holders.ts';
import type { Rows } from '../../search/rows.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Shelf } from './shelves.ts';

/** A shelf is named by its commonest kind if that has this share of it, as "boots" invite more than "shoes". */
const NARROW_SHARE = 0.15;
const MOST_VALUES = 8;

function commonValues(catalog: Catalog, { tap, rows }: Shelf) {
  const tally = tallyValues(catalog, sampleOf(rows), [tap]);
  return (attribute: string | undefined, leastShare = 0) =>
    heaviest(
      new Map([...(tally.get(attribute ?? '') ?? [])].filter(([, share]) => share >= leastShare)),
      MOST_VALUES,
    );
}

function budgetFor(catalog: Catalog, rows: Rows): string {
  const max = priceTaps(knownValues(rows, catalog.offers().price), catalog.currency)[1]?.price?.max ?? null;
  return priceLabel({ min: null, max, around: null }, catalog.currency);
}

/** `with at least 16 GB RAM`, for each quantity that these products differ on. */
function measuresFor(catalog: Catalog, rows: Rows): string[] {
  return quantitiesOf(catalog, rows, false)
    .filter(({ name, unit }) => name !== RATING && isUnit(unit))
    .flatMap((quantity) => {
      const taps = quantityTaps(quantity, knownValues(rows, largestValues(catalog, quantity.name)));
      const min = taps[Math.floor(taps.length / 2)]?.range?.min;
      const bound = min ? rangeLabel({ min, max: null, unit: quantity.unit }) : '';
      return !bound
        ? []
        : quantity.source === 'any'
          ? `of ${bound}`
          : `with ${inSentence(quantity.label)} of ${bound}`;
    });
}

function shopNoun({ vocabulary, size }: Catalog): string {
  const words = Array.from({ length: MAX_SPELLING_LENGTH }, (_, length) =>
    wordsStarting('', length, vocabulary),
  ).flat();
  const [noun] =
    words.find(([word, count]) => count > size / 2 && vocabulary.useOf(termOf(word)).heads > size / 3) ?? [];
  return noun ? (isPluralOrMass(noun) ? noun : plural(noun)) : 'something';
}

/** Requests for the goods of one shelf, by the name of their shape. The more telling shapes come first. */
function exampleRequests(catalog: Catalog, given: Shelf): [shape: string, text: string][] {
  const { lexicon, attributes } = catalog;
  const inPack = given.tap.attribute === 'type' && isPackKind(catalog.vocabulary, given.tap.value);
  const [value] = inPack ? commonValues(catalog, given)('type', NARROW_SHARE) : [];
  const shelf = value
    ? { tap: { attribute: 'type', value }, rows: holdersOf(catalog, { attribute: 'type', value }) }
    : given;
  const common = commonValues(catalog, shelf);
  const byNature = (nature: Nature, share = inPack ? 0 : NARROW_SHARE) =>
    common(lexicon.attributeFor(nature), share);
  const items = inPack
    ? pluralOf(shelf.tap.value, lexicon)
    : shelf.tap.attribute === 'type'
      ? (shelf.tap.label ?? shelf.tap.value).toLowerCase()
      : `${shopNoun(catalog)} by ${shelf.tap.label}`;
  const isNoun = shelf.tap.attribute === 'type';
  const budget = budgetFor(catalog, shelf.rows);
  const [[color, , otherColor], [brand]] = [
    byNature('hue'),
    isNoun ? common('brand', inPack ? 0 : NARROW_SHARE / 2) : [],
  ];
  const [material] = lexicon
    .impliedBy(shelf.tap)
    .some(({ attribute }) => lexicon.traits(attribute).nature === 'substance')
    ? []
    : byNature('substance');
  const [purpose] = byNature('purpose', NARROW_SHARE / 2).flatMap(
    (use) => lexicon.table('examplePurposes').get(use) ?? [],
  );
  const [measure, otherMeasure] = inPack ? [] : measuresFor(catalog, shelf.rows);
  const flag = attributes.flags.find((name) => common(name, NARROW_SHARE).length);
  const shapes = {
    measure: measure && `${items} ${measure}`,
    colorAndBudget: isNoun && color && budget && `${color} ${items} ${budget}`,
    flag: flag && `${items}, ${flag}${budget && `, ${budget}`}`,
    exclusion: isNoun && material && color && `I'd like ${material} ${items}, anything but ${color}`,
    purpose: purpose && `show me ${items} ${purpose}`,
    twoColors: color && otherColor && `${items} in ${otherColor}, or maybe ${color}`,
    otherMeasure: otherMeasure && `${items} ${otherMeasure}`,
    budget: budget && `${items} ${budget}`,
    brand: brand && `${items} by ${brand}`,
    color: !inPack && color && `${items} in ${color}`,
    bare: items,
  };
  return Object.entries(shapes).filter((entry): entry is [string, string] => Boolean(entry[1]));
}

/** A request for each shelf, in a shape not yet used if there is one. None is given twice, and each one `works`. */
export function examplesFor(
  catalog: Catalog,
  shelves: readonly Shelf[],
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
