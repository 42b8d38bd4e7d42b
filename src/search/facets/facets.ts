import { OFFER, RATING, type QuantityAttribute } from '../../analysis/attributes.ts';
import { factorOf } from '../../analysis/units.ts';
import type { Choice, DialogueState, Range } from '../../dialogue/state.ts';
import { wantsOn } from '../../dialogue/taps.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Findings } from '../evidence/evidence.ts';
import { largestValues } from '../evidence/quantity.ts';
import type { Rows } from '../rows.ts';
import { knownValues, quantityTaps } from './bands.ts';
import { inShelfOrder, labelled } from './choices.ts';
import { counterFor, type Counter, type Tap } from './counts.ts';
import { heaviest, sampleOf, tallyValues, wantedConcepts, type Tally } from './values.ts';

export interface Facet {
  attribute: string;
  label: string;
  /**
   * Send one as `{ choice }` to want it; its count is then the number of matches. One that is already wanted has the
   * id of its constraint.
   */
  values: (Choice & { constraintId?: number })[];
  /** For a quantity: the values on offer, in the shop's unit, for a range of the shopper's own. */
  span?: Range & { source: QuantityAttribute['source'] };
}

const MAX_FACETS = 10;
const MAX_VALUES = 10;
/** A facet is offered once this share of the products has a value for it. What only titles give must be commoner. */
const LEAST_COVERAGE = { column: 0.15, labelled: 0.3, any: 0.4 };
const MAX_QUANTITIES_TRIED = 14;

interface Faceting {
  catalog: Catalog;
  state: DialogueState;
  counter: Counter;
}

function withCounts({ state, counter }: Faceting, attribute: string, taps: readonly Tap[]): Facet['values'] {
  const wishes = wantsOn(state, attribute).filter((wish) => wish.concept ?? wish.range);
  const chosen = wishes.map(({ id, concept, value, range }) => ({
    ...taps.find((tap) => tap.value === (concept ?? value)),
    attribute,
    value: concept ?? value,
    ...(range && { range }),
    constraintId: id,
  }));
  const offered = [
    ...taps.map((tap) => chosen.find(({ value }) => value === tap.value) ?? tap),
    ...chosen.filter(({ value }) => !taps.some((tap) => tap.value === value)),
  ];
  return offered
    .map((tap) => ({ ...tap, count: counter.count(tap) }))
    .filter((choice) => choice.count || 'constraintId' in choice);
}

function tallyOf({ catalog, state }: Faceting, offers: Rows, only?: string): Tally {
  const { rowOf } = catalog.offers();
  const sample = sampleOf(offers).map(({ row, chance }) => ({ row: rowOf[row], chance }));
  return tallyValues(catalog, sample, wantedConcepts({ ...state, constraints: [] }), only);
}

function choiceFacets(faceting: Faceting, offers: Rows, asked: string[]): Facet[] {
  const { catalog, state, counter } = faceting;
  const { lexicon, attributes } = catalog;
  const tally = tallyOf(faceting, offers);
  const coverages = new Map(
    Array.from(tally, ([attribute, shares]) => [
      attribute,
      [...shares.values()].reduce((sum, share) => sum + share),
    ]),
  );
  const coverage = (attribute: string) => coverages.get(attribute) ?? 0;
  const place = (attribute: string) =>
    lexicon.traits(attribute).facetOrder - Math.min(0.9, coverage(attribute));
  const divides = ([attribute, values]: [string, Map<string, number>]) =>
    attributes.flags.includes(attribute)
      ? coverage(attribute) < 1
      : values.size > 1 && coverage(attribute) >= LEAST_COVERAGE.column;
  const offered = [...tally].filter(divides).map(([attribute]) => attribute);
  const wished = state.constraints.flatMap(({ attribute, concept, polarity, quoted }) =>
    concept && polarity === 'want' && !quoted ? [attribute] : [],
  );
  const byPlace = (a: string, b: string) => place(a) - place(b);
  return [...new Set([...offered.sort(byPlace).slice(0, MAX_FACETS), ...wished, ...asked])]
    .filter((attribute) => attribute !== OFFER.attribute && !attributes.quantity(attribute))
    .sort(byPlace)
    .map((attribute) => {
      const among = wished.includes(attribute)
        ? tallyOf(faceting, counter.offersApartFrom(attribute), attribute)
        : tally;
      const taps = heaviest(among.get(attribute) ?? new Map(), MAX_VALUES).map((value) =>
        labelled({ attribute, value }, catalog),
      );
      return {
        attribute,
        label: lexicon.traits(attribute).label,
        values: inShelfOrder(withCounts(faceting, attribute, taps), lexicon),
      };
    });
}

/** The quantities that enough of these offers give, and on which they differ. */
export function quantitiesOf(catalog: Catalog, offers: Rows, inPack: boolean): QuantityAttribute[] {
  const sample = Uint32Array.from(sampleOf(offers), ({ row }) => row);
  return catalog.attributes.quantities
    .filter(
      ({ name, source, count }) =>
        (!inPack || name === RATING) && count >= LEAST_COVERAGE[source] * offers.length,
    )
    .filter(
      ({ source, measure }, _, all) =>
        source === 'column' || !all.some((other) => other.source === 'column' && other.measure === measure),
    )
    .slice(0, MAX_QUANTITIES_TRIED)
    .filter(({ name, source }) => {
      const values = knownValues(sample, largestValues(catalog, name));
      return values.length >= LEAST_COVERAGE[source] * sample.length && values[0] < values.at(-1)!;
    });
}

function quantityFacets(faceting: Faceting, offers: Rows, inPack: boolean, asked: string[]): Facet[] {
  const { catalog, state, counter } = faceting;
  const wished = state.constraints.flatMap(
    ({ attribute, range }) => (range && catalog.attributes.quantity(attribute)) ?? [],
  );
  return [
    ...new Set([
      ...quantitiesOf(catalog, offers, inPack),
      ...wished,
      ...asked.flatMap((name) => catalog.attributes.quantity(name) ?? []),
    ]),
  ].map((quantity) => {
    const { name, label, unit, source } = quantity;
    const values = knownValues(counter.offersApartFrom(name), largestValues(catalog, name));
    const [min, max] = [values[0], values.at(-1)!].map((value) =>
      Number((value / factorOf(unit)).toPrecision(4)),
    );
    const span = values.length && name !== RATING ? { span: { min, max, unit, source } } : {};
    return {
      attribute: name,
      label,
      values: withCounts(faceting, name, quantityTaps(quantity, values)),
      ...span,
    };
  });
}

function saleFacet(faceting: Faceting, offers: Rows): Facet[] {
  const { price, regular, hasSoldOut } = faceting.catalog.offers();
  const values = [
    ...(offers.some((offer) => regular[offer] > price[offer]) ? [OFFER.onSale] : []),
    ...(hasSoldOut ? [OFFER.inStock] : []),
  ];
  const taps = values.map((value) => labelled({ attribute: OFFER.attribute, value }, faceting.catalog));
  return [
    {
      attribute: OFFER.attribute,
      label: faceting.catalog.lexicon.traits(OFFER.attribute).label,
      values: withCounts(faceting, OFFER.attribute, taps),
    },
  ];
}

function rangeOf(offers: Rows, prices: Float64Array): { min: number; max: number } | null {
  let min = Infinity;
  let max = -Infinity;
  for (let at = 0; at < offers.length; at++) {
    if (prices[offers[at]] < min) min = prices[offers[at]];
    if (prices[offers[at]] > max) max = prices[offers[at]];
  }
  return min <= max ? { min, max } : null;
}

/** The filters for a request, and the prices on offer were there no budget. Those `asked` for are there however little they divide. */
export function facetsOf(catalog: Catalog, state: DialogueState, findings: Findings, ...asked: string[]) {
  const counter = counterFor(catalog, state, findings);
  const faceting = { catalog, state, counter };
  const offers = counter.offersApartFrom('');
  const facets = [
    ...choiceFacets(faceting, offers, asked),
    ...quantityFacets(faceting, offers, findings.inPack, asked),
    ...saleFacet(faceting, offers),
  ];
  return {
    facets: facets.filter(({ values }) => values.length),
    priceRange: rangeOf(counter.offersApartFrom('budget'), findings.prices),
  };
}
