import { priceLabel } from '../../dialogue/labels.ts';
import { priceBands } from '../../policy/price-bands.ts';
import { heaviest, holdersOf, tallyValues, valueCounter } from '../../policy/values.ts';
import { appeal } from '../../ranking/priors.ts';
import { allRows, bestRows, rowsWhere } from '../../retrieval/rows.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Concept } from '../../text/concept.ts';
import { Conversation } from '../conversation.ts';
import type { Engine } from '../engine.ts';
import type { ShopInfo } from '../view.ts';
import { productCard } from './cards.ts';
import { sampleOf } from './facets.ts';

const MAX_CATEGORIES = 12;
const MAX_EXAMPLES = 4;
const CATALOG_SAMPLE = 1500;
/** A kind of item with more than this share of the shop is shown as its own kinds. */
const DOMINANT_SHARE = 0.6;

function mainTypes(catalog: Catalog): Concept[] {
  const sample = sampleOf(allRows(catalog), CATALOG_SAMPLE);
  const typesBelow = (wanted: Concept[]) =>
    tallyValues(catalog, sample, wanted).get('type') ?? new Map<string, number>();
  const widest = typesBelow([]);
  const dominant = [...widest]
    .filter(([, share]) => share > DOMINANT_SHARE)
    .map(([value]) => ({ attribute: 'type', value }));
  const narrower = typesBelow(dominant);
  return heaviest(narrower.size > widest.size ? narrower : widest, MAX_CATEGORIES).map((value) => ({
    attribute: 'type',
    value,
  }));
}

/** A well-liked product to stand for a kind: one with a photo if there is any, and in a color not yet on show. */
function showpiece(catalog: Catalog, type: Concept, usedColors: Set<string>) {
  const cards = bestRows(holdersOf(catalog, type), appeal(catalog), 24).map((row) =>
    productCard(catalog, row),
  );
  const isFresh = ({ look: { colors } }: (typeof cards)[number]) =>
    colors.length > 0 && !colors.slice(0, 2).some((color) => usedColors.has(color));
  const card = cards.find(({ image, soldOut }) => image && !soldOut) ?? cards.find(isFresh) ?? cards[0];
  for (const color of card.look.colors.slice(0, 2)) usedColors.add(color);
  return card;
}

/** Requests of several shapes for one kind of item, the one at `index` first. */
function requestsFor(catalog: Catalog, type: Concept, index: number): string[] {
  const rows = holdersOf(catalog, type);
  const tally = tallyValues(catalog, sampleOf(rows), []);
  const common = (attribute: string, place = 0) =>
    heaviest(tally.get(attribute) ?? new Map(), place + 1)[place];
  const { price } = catalog.offers();
  const prices = Float64Array.from(
    rowsWhere(rows, (row) => !Number.isNaN(price[row])),
    (row) => price[row],
  );
  const max = priceBands(prices, catalog.currency)[1]?.price?.max ?? null;
  const budget = priceLabel({ min: null, max, around: null }, catalog.currency);
  const [color, otherColor, material, pattern, brand] = [
    common('color'),
    common('color', 2),
    common('material'),
    common('pattern', 1),
    common('brand'),
  ];
  const shapes = [
    color && budget && `${color} ${type.value} ${budget}`,
    material && color && `${material} ${type.value}, anything but ${color}`,
    pattern && `${type.value}, ideally ${pattern}`,
    color && otherColor && `${type.value} in ${otherColor} or ${color}`,
  ];
  const plain = [budget && `${type.value} ${budget}`, brand && `${type.value} by ${brand}`, type.value];
  return [...shapes.slice(index), ...shapes.slice(0, index), ...plain].filter(Boolean);
}

/** What the opening screen offers. Each example is tried, and kept only if it finds products. */
export function shopInfo(engine: Engine): ShopInfo {
  const { catalog } = engine;
  const count = valueCounter(catalog, allRows(catalog));
  const choices = mainTypes(catalog)
    .map(count)
    .filter((choice) => choice.count);
  const works = (message: string) => {
    const { turn } = new Conversation(engine, { profile: {}, topK: 1 }).send({ message });
    return turn.state.category !== null && turn.fitting().length > 0;
  };
  const examples = choices
    .slice(0, MAX_EXAMPLES)
    .flatMap((type, index) => requestsFor(catalog, type, index).find(works) ?? []);
  const usedColors = new Set<string>();
  return {
    productCount: catalog.size,
    currency: catalog.currency,
    demo: catalog.demo,
    examples: examples.map((text) => text.charAt(0).toUpperCase() + text.slice(1)),
    categories: choices.map((choice) => ({ choice, sample: showpiece(catalog, choice, usedColors) })),
  };
}
